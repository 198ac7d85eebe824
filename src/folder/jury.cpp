#include "folder/jury.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::folder {
namespace {

using judge::Ending;
using languages::Role;

constexpr double tool_seconds = 30;
constexpr double patience = 3;            // with a right solution, in its own time limits
constexpr std::size_t cases_at_once = 8;  // it waits for so many time-outs at the most
constexpr int icpc_yes = 42;
constexpr int icpc_no = 43;

bool exits_with(const JobResult& result, int code) {
  return result.ending == Ending::exited && result.code == code;
}

bool is_out_of_time(const JobResult& result) { return result.ending == Ending::time; }

// A runtime ends with 1 on an exception, as a checker does on a wrong answer. An assertion is
// meant.
bool has_thrown(const JobResult& result) {
  return text::contains_any(result.errors, {"Traceback (most recent call last)",
                                            "Exception in thread", "\n    at "}) &&
         !text::contains(result.errors, "AssertionError");
}

std::string without_trailing_blanks(std::string_view text) {
  std::string kept;
  for (text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1); !text.empty();) {
    const std::string_view line = text::take_line(text);
    kept.append(line.substr(0, line.find_last_not_of(" \t") + 1)) += '\n';
  }
  return kept;
}

}  // namespace

Jury::Jury(const Layout& layout, const Workshop& workshop) : layout_(layout), workshop_(workshop) {
  for (const Program& one : layout.right_solutions)
    solutions_.emplace_back(one, Role::right_solution, workshop);
  for (const Program& one : layout.validators) validators_.emplace_back(one, Role::tool, workshop);
  if (layout.checker) checker_.emplace(*layout.checker, Role::tool, workshop);
}

void Jury::assemble() {
  std::vector<std::function<void()>> builds{[&] { right_solutions(); }, [&] { build_checker(); }};
  for (Tool& one : validators_) builds.emplace_back([&one] { one.workspace(); });
  workshop_.host.do_all(builds);
}

void Jury::build_checker() {
  if (checker_) checker_->workspace();
}

const Panel& Jury::right_solutions() {
  return panel_.get([&] { return choose_right_solutions(); });
}

// A language that is not installed is left out, while another will do. An ICPC package has many
// solutions, some for other compilers, so two that work are enough.
Panel Jury::choose_right_solutions() {
  const std::size_t wanted = layout_.is_icpc ? 2 : solutions_.size();
  std::vector<std::exception_ptr> faults(solutions_.size());
  const auto try_out = [&](std::size_t index) {
    try {
      Tool& one = solutions_[index];
      one.workspace();
      if (!layout_.is_icpc) return;
      const std::string& path = layout_.tests[0].path;
      const Job job =
          one.job(workshop_.files.text(path), {}, patience * one.judges_limits().seconds);
      const JobResult result = one.workspace().run_all({job})[0];
      if (result.succeeded()) return;
      throw ProblemError("folder.fails", one.name, workshop_.files.shown(path),
                         one.fault_in(job, result));
    } catch (const MachineError&) {
      faults[index] = std::current_exception();
    } catch (const ProblemError&) {
      if (!layout_.is_icpc) throw;
      faults[index] = std::current_exception();
    }
  };
  Panel panel;
  for (std::size_t done = 0; done < solutions_.size() && panel.size() < wanted;) {
    const std::size_t end = std::min(solutions_.size(), done + wanted - panel.size());
    std::vector<std::function<void()>> tries;
    for (std::size_t index = done; index < end; ++index)
      tries.emplace_back([&, index] { try_out(index); });
    workshop_.host.do_all(tries);
    for (; done < end; ++done) {
      if (!faults[done]) panel.push_back(&solutions_[done]);
    }
  }
  if (panel.empty() && !faults.empty()) std::rethrow_exception(faults[0]);
  return panel;
}

std::string Jury::origin_of(const Case& one) const { return workshop_.say(*one.origin); }

std::vector<std::optional<Jury::Complaint>> Jury::complaints_about(const Cases& cases) {
  std::vector<std::optional<Complaint>> complaints(cases.size());
  for (Tool& validator : validators_) {
    std::vector<Job> jobs;
    for (const Case& one : cases)
      jobs.push_back(
          validator.job(one.input, layout_.groups[one.group].validator_flags, tool_seconds));
    const std::vector<JobResult> results = validator.workspace().run_all(jobs);
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const JobResult& result = results[index];
      if (complaints[index] || exits_with(result, layout_.is_icpc ? icpc_yes : 0)) continue;
      complaints[index] = {&validator,
                           validator.fault_in(jobs[index], result) + last_words(result.output)};
    }
  }
  return complaints;
}

std::optional<std::string> Jury::complaint_about(const std::string& input, std::size_t group) {
  const auto complaint =
      complaints_about({{.input = input, .arguments = "", .expected = "", .group = group}})[0];
  return complaint ? std::optional(complaint->words) : std::nullopt;
}

void Jury::require_legal(Cases& cases) {
  const auto complaints = complaints_about(cases);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!complaints[index]) continue;
    Case& one = cases[index];
    one.input = without_trailing_blanks(one.input);
    if (const auto complaint = complaints_about({one})[0])
      throw ProblemError("folder.illegal", complaint->validator->name, origin_of(one),
                         complaint->words);
  }
}

void Jury::hear(Tool& solution, Case& one, bool has_answer, const Job& job,
                const JobResult& result) {
  if (!result.succeeded())
    throw ProblemError("folder.fails", solution.name, origin_of(one),
                       solution.fault_in(job, result));
  if (!has_answer) one.expected = result.output;
  Ruling ruling;
  try {
    ruling = rule_on(one, result.output);
  } catch (const MachineError&) {
    throw;
  } catch (const Error& fault) {
    throw ProblemError(fault);
  }
  if (ruling.accepts) return;
  throw ProblemError("folder.wrong", solution.name, origin_of(one),
                     workshop_.say(*ruling.objection));
}

double Jury::answer(Cases& cases, const std::vector<bool>& has_answer, bool are_samples) {
  const Panel& panel = right_solutions();
  std::vector<const Tool*> answered_by(cases.size());
  std::vector<bool> is_in_time(cases.size(), panel.empty());
  double slowest = 0;
  for (Tool* solution : panel) {
    const double limit = solution->judges_limits().seconds;
    std::vector<std::size_t> turns;  // the smallest last
    for (std::size_t index = cases.size(); index-- > 0;) {
      // The official answers are a second opinion already.
      if (!layout_.is_icpc || !is_in_time[index]) turns.push_back(index);
    }
    for (bool has_given_up = false; !turns.empty();) {
      std::vector<std::size_t> asked;
      std::vector<Job> jobs;
      for (; !turns.empty() && jobs.size() < cases_at_once; turns.pop_back()) {
        const std::size_t index = turns.back();
        if (has_given_up && (has_answer[index] || answered_by[index] != nullptr)) continue;
        asked.push_back(index);
        jobs.push_back(solution->job(cases[index].input, {}, patience * limit));
      }
      const std::vector<JobResult> results = solution->workspace().run_all(jobs);
      for (std::size_t place = 0; place < jobs.size(); ++place) {
        const std::size_t index = asked[place];
        const JobResult& result = results[place];
        const bool is_known = has_answer[index] || answered_by[index] != nullptr;
        // A slow but plain solution is worth having beside a quick one, or beside given answers.
        if (is_out_of_time(result) && !are_samples && (is_known || solution != panel.back())) {
          has_given_up = true;
          if (!is_known) turns.clear();
          continue;
        }
        try {
          hear(*solution, cases[index], is_known, jobs[place], result);
        } catch (const ProblemError& fault) {
          if (has_answer[index] || !is_known || !result.succeeded()) throw;
          throw ProblemError("folder.disagree", answered_by[index]->name, workshop_.say(fault));
        }
        if (!is_in_time[index])
          slowest = std::max(slowest, result.seconds / solution->toolchain().allowance.time_factor);
        if (answered_by[index] == nullptr) answered_by[index] = solution;
        is_in_time[index] = is_in_time[index] || result.seconds <= limit;
      }
    }
  }
  for (std::size_t index = 0; index < cases.size(); ++index)
    cases[index].is_slow_here = !is_in_time[index];
  return slowest;
}

bool Jury::answer_quickly(Case& one, Panel& panel) {
  Panel quick;
  for (Tool* solution : panel) {
    const Job job = solution->job(one.input, {}, solution->judges_limits().seconds / 3);
    const JobResult result = solution->workspace().run_all({job})[0];
    if (is_out_of_time(result)) continue;
    try {
      hear(*solution, one, !quick.empty(), job, result);
    } catch (const ProblemError&) {
      return false;
    }
    if (result.memory <= solution->judges_limits().memory) quick.push_back(solution);
  }
  if (!quick.empty()) panel = quick;
  return !quick.empty();
}

Ruling Jury::rule_on(const Case& one, std::string_view answer) {
  const Group& group = layout_.groups[one.group];
  if (!checker_) return compare(one.expected, answer, group.comparison);
  const bool is_icpc = layout_.is_icpc;
  Job job = is_icpc
                ? checker_->job(std::string(answer),
                                languages::joined({{"input", "answer", "./"}, group.checker_flags}),
                                tool_seconds)
                : checker_->job("", {"input", "output", "answer"}, tool_seconds);
  job.files = {{"input", one.input}, {"answer", one.expected}};
  // As testcase-ac gives them: its checkers may take a last line break for more output.
  if (!is_icpc) {
    for (const auto& [name, text] : {std::pair{"output", answer}, {"answer", one.expected}}) {
      std::string& file = job.files[name] = without_trailing_blanks(text);
      if (!file.empty()) file.pop_back();
    }
  }
  JobResult result = checker_->workspace().run_at_once(job);
  if (exits_with(result, is_icpc ? icpc_yes : 0)) return {true};
  const bool refuses =
      is_icpc ? exits_with(result, icpc_no)
              : (exits_with(result, 1) && !has_thrown(result)) || exits_with(result, 2);
  const std::string said = result.output + result.files["judgemessage.txt"];
  if (!refuses) {
    throw text::error("folder.checker-fails", checker_->name, origin_of(one),
                      checker_->fault_in(job, result) + last_words(said));
  }
  // Only the last line: a traceback would show the checker's own code.
  const std::string all = said + result.errors;
  const std::string_view words = text::trim(all);
  if (words.empty()) return {false, Message("differs.checker-silent")};
  return {false,
          Message("differs.checker", text::printable(words.substr(words.rfind('\n') + 1), 300))};
}

}  // namespace cardgame::folder
