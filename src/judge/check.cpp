#include "judge/check.hpp"

#include <algorithm>

#include "judge/diagnose.hpp"
#include "judge/prepare.hpp"
#include "judge/shrink.hpp"

namespace cardgame::judge {
namespace {

// On the official examples a right answer beats a wrong number, which beats anything else.
int merit(const Program& program, Worker& worker) {
  if (program.build.command.empty()) return -1;
  int points = 0;
  for (const Deal& deal : program.game.dealer.examples()) {
    const Run run = program.run(worker, deal);
    if (run.verdict == Verdict::TLE) break;
    const bool number =
        !run.cause && !run.output.empty() && run.output.back() >= '0' && run.output.back() <= '9';
    points += (number ? 1 : 0) + (fails(run) ? 0 : 1);
  }
  return points;
}

const Program& better_style(const std::vector<Program>& programs, Worker& worker) {
  if (programs.size() == 1) return programs[0];
  const int first = merit(programs[0], worker);
  return merit(programs[1], worker) > first ? programs[1] : programs[0];
}

void investigate(Trial& trial, const Run& first_failure, std::uint64_t seed, Report& report) {
  const Run& smallest = shrink(trial, first_failure);
  report.verdict = smallest.verdict;
  report.counterexample = smallest;
  if (smallest.verdict != Verdict::TLE) {  // which has run twice already
    const auto differs = [&](const Run& run) { return run.verdict != smallest.verdict; };
    const std::vector<Deal> again(4, smallest.deal);
    report.repeats = trial.run_until("stage.repeating", again, differs) == nullptr;
  }
  if (report.repeats) report.mistakes = diagnose(trial, smallest, seed);
}

}  // namespace

Report check(const Game& game, const fs::path& file, const CheckOptions& options) {
  const Prepared prepared = prepare(game, file, options);
  std::deque<Worker> workers;
  while (workers.size() < options.jobs) workers.emplace_back(*prepared.box, false);
  const Program& program = better_style(prepared.programs, workers[0]);

  Report report;
  report.language = prepared.language;
  report.style = program.style;
  report.limits = program.limits;
  report.notes = program.build.notes;
  if (prepared.programs.size() > 1) report.notes.emplace_back("note.both-styles");
  if (program.build.command.empty()) {
    report.verdict = Verdict::CE;
    report.messages = in_users_terms(program.build.messages, *prepared.box, program.build, file);
    return report;
  }

  Trial trial(program, workers, options.progress);
  const Run* failure = trial.run_until("stage.testing", options.suite, fails);
  report.cases = trial.history().size();
  for (const Run& run : trial.history()) {
    report.peak_seconds = std::max(report.peak_seconds, run.seconds);
    report.peak_memory = std::max(report.peak_memory, run.memory);
  }
  if (failure == nullptr) return report;

  investigate(trial, *failure, options.seed, report);
  report.messages =
      in_users_terms(report.counterexample->errors, *prepared.box, program.build, file);
  return report;
}

}  // namespace cardgame::judge
