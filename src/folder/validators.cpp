#include "folder/validators.hpp"

namespace cardgame::folder {

Validators::Complaints Validators::complaints_about(const Cases& cases, double seconds) {
  Complaints complaints(cases.size());
  for (Tool& validator : tools) {
    std::vector<Job> jobs;
    for (const Case& one : cases)
      jobs.push_back(validator.job(one.input, layout_.groups[one.group].validator_flags, seconds));
    const std::vector<JobResult> results = validator.workspace().run_all(jobs);
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const JobResult& result = results[index];
      if (complaints[index] || exits_with(result, layout_.is_icpc ? icpc_yes : 0)) continue;
      complaints[index] = {
          &validator, validator.fault_in(jobs[index], result) + last_words(result.output),
          result.ending == judge::Ending::time || result.ending == judge::Ending::idle};
    }
  }
  return complaints;
}

Validate Validators::validation_in(std::size_t group) {
  return [this, group](const std::string& input) -> std::optional<std::string> {
    const double seconds = 2 + static_cast<double>(input.size()) / 1e6;
    const auto complaint = complaints_about(
        {{.input = input, .arguments = "", .expected = "", .group = group}}, seconds)[0];
    if (complaint && complaint->hangs) throw SearchIsOver();
    return complaint ? std::optional(complaint->words) : std::nullopt;
  };
}

bool Validators::are_watchful() {
  return are_watchful_.get([&] {
    const Validate validate = validation_in(0);
    try {
      return validate("\x01 ? \x01\n") || validate("");
    } catch (const SearchIsOver&) {
      return true;
    }
  });
}

void Validators::drop_illegal(Cases& cases) {
  const auto complaints = complaints_about(cases, tool_seconds);
  Cases legal;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!complaints[index]) legal.push_back(std::move(cases[index]));
  }
  cases = std::move(legal);
}

void Validators::require_legal(Cases& cases) {
  const auto complaints = complaints_about(cases, tool_seconds);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!complaints[index]) continue;
    Case& one = cases[index];
    one.input = without_trailing_blanks(one.input);
    if (const auto complaint = complaints_about({one}, tool_seconds)[0])
      throw ProblemError("folder.illegal", complaint->validator->name, workshop_.say(*one.origin),
                         workshop_.with_input(complaint->words, one));
  }
}

}  // namespace cardgame::folder
