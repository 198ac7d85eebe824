#include "cli/chosen_problem.hpp"

#include <random>

#include "cli/check.hpp"
#include "games/coach/problems.hpp"
#include "games/cores.hpp"
#include "os/interrupts.hpp"

namespace cardgame::cli {

ChosenProblem::ChosenProblem(const Call& call) : call_(call) { refresh(); }

bool ChosenProblem::refresh() {
  if (!call_.folder()) return false;
  const FolderOnDisk files(*call_.folder());
  if (folder_ && files.stamp() == files_->stamp()) return false;
  folder_.reset();
  files_.emplace(files);
  machine();
  running([&] { folder_.emplace(*files_, *machine_, cache_, call_.say.language); });
  return true;
}

const Problem& ChosenProblem::problem() const {
  return folder_ ? *folder_ : problem_of(call_.game());
}

run::Machine& ChosenProblem::machine() {
  if (!machine_) {
    const std::size_t jobs = call_.number("jobs", 1, 256).value_or(usable_cores());
    machine_.emplace(choose_sandbox(call_), jobs);
  }
  return *machine_;
}

void ChosenProblem::running(const std::function<void()>& work) {
  const os::DeferredInterrupts deferred;
  const auto rest = [](ChosenProblem* self) {
    if (self->folder_) self->folder_->rest();
  };
  const std::unique_ptr<ChosenProblem, decltype(rest)> afterwards(this, rest);
  work();
}

Case ChosenProblem::own_case(const std::string& path) {
  if (!folder_) return own_deal(call_, path);
  if (path == "-" && !typed_) typed_ = own_input(path).first;
  const auto input = path == "-" ? std::pair(*typed_, std::string("--deal")) : own_input(path);
  Case own;
  running([&] {
    own = folder_->own_case(input.first, input.second, call_.seed().value_or(judges_seed));
  });
  return own;
}

judge::Task ChosenProblem::task(bool gives_marks) {
  if (const auto path = call_.text("deal")) return own_case(*path);
  Draw draw{call_.seed().value_or(judges_seed), call_.number("cases", 1, 100'000)};
  for (const std::string& path : own_test_files(call_)) draw.own.push_back(own_case(path));
  if (gives_marks && !call_.has("seed")) {
    std::random_device device;
    draw.secret = std::uniform_int_distribution<std::uint64_t>()(device);
  }
  return problem().suite(draw);
}

}  // namespace cardgame::cli
