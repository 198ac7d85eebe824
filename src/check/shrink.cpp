#include "check/trial.hpp"

namespace cardgame::check {
namespace {

class SameVerdict : public Shrinking {
 public:
  SameVerdict(Trial& trial, Verdict verdict) : trial_(trial), verdict_(verdict) {}

  [[nodiscard]] Inputs tried() const override { return trial_.tried(); }
  [[nodiscard]] bool is_spent() const override {
    return is_spent_ || trial_.seconds() - seconds_before_ > seconds_for_a_search;
  }

  std::optional<std::size_t> first_failing(const Cases& cases) override {
    const std::size_t runs_before = trial_.history().size();
    const Run* found = trial_.run_until(Stage::shrinking, cases, [&](const Run& run) {
      return run.verdict() == verdict_ || run.verdict() == Verdict::TLE;
    });
    is_spent_ |= found != nullptr && found->verdict() == Verdict::TLE;
    if (found == nullptr || is_spent_) return std::nullopt;
    return trial_.history().size() - runs_before - 1;
  }

 private:
  Trial& trial_;
  Verdict verdict_;
  double seconds_before_ = trial_.seconds();
  bool is_spent_ = false;
};

}  // namespace

const Run& shrink(Trial& trial, const Run& failure) {
  if (failure.verdict() != Verdict::WA && failure.verdict() != Verdict::RE) return failure;
  SameVerdict solution(trial, failure.verdict());
  const Case smallest = trial.problem.shrunk(failure.test, solution);
  for (const Run& run : trial.history()) {
    if (run.verdict() == failure.verdict() && run.test.input == smallest.input) return run;
  }
  return failure;
}

}  // namespace cardgame::check
