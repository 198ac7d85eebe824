// The jury's answers to guessed inputs. A right solution that fails on one is not at fault.
#include <algorithm>

#include "folder/jury.hpp"

namespace cardgame::folder {
namespace {

constexpr std::size_t guesses_at_once = 100;
constexpr int most_time_outs = 8;

bool passes_a_limit(std::size_t /*index*/, const check::Outcome& outcome) {
  return outcome.failure && !outcome.has(check::Fault::crash) && !outcome.has(check::Fault::stack);
}

// Examples that are all whole numbers do not rule a fraction out.
bool is_usable(const check::Outcome& outcome, const std::optional<Type>& type) {
  if (outcome.failure || !outcome.strays.empty()) return false;
  if (!type) return true;
  const std::optional<Json> value = value_in(outcome.answer);
  if (!value) return false;
  const bool has_fraction = outcome.answer.find('.') != std::string::npos &&
                            outcome.answer.find('e') == std::string::npos;
  return as_type(*value,
                 {type->is_number() && has_fraction ? Type::Kind::real : type->kind, type->depth})
      .has_value();
}

}  // namespace

// An illegal input may well make it loop, so it gets little time, and its patience ends.
Cases Jury::answered_guesses(Tool& solution, Cases cases, bool have_answers, double seconds) {
  const auto runner = solution.runner(seconds * solution.toolchain().allowance.time_factor);
  Cases kept;
  double spent = 0;
  int time_outs = 0;
  for (std::span rest(cases);
       !rest.empty() && time_outs < most_time_outs && spent < seconds_for_a_search;) {
    for (const check::Outcome& outcome :
         runner->run(rest.first(std::min(rest.size(), guesses_at_once)), passes_a_limit)) {
      Case& one = rest[0];
      rest = rest.subspan(1);
      spent += solution.judges_seconds(outcome.seconds);
      // If it is only slow on the larger ones, the small ones are still to be had.
      if (passes_a_limit(0, outcome) && ++time_outs == most_time_outs / 2) {
        std::sort(rest.begin(), rest.end(), [](const Case& a, const Case& b) {
          return a.input.size() != b.input.size() ? a.input.size() < b.input.size()
                                                  : a.input < b.input;
        });
      }
      if (!is_usable(outcome, signature().result)) continue;
      try {
        hear(solution, one, have_answers, outcome);
        kept.push_back(std::move(one));
      } catch (const ProblemError&) {
        continue;  // two right solutions differ, so the input is likely to be illegal
      }
    }
  }
  return kept;
}

void Jury::answer_guesses(Cases& cases, double slowest_example) {
  const double seconds = 0.2 + 3 * slowest_example;
  const Panel& panel = right_solutions();
  for (Tool* solution : panel)
    cases = answered_guesses(*solution, std::move(cases), solution != panel[0], seconds);
  for (Case& one : cases) one.answered_by = to_be_audited(panel);
}

}  // namespace cardgame::folder
