#include "folder/jury.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace cardgame::folder {
namespace {

using judge::Ending;
using languages::Role;

constexpr double patience = 3;            // with a right solution, in its own time limits
constexpr std::size_t cases_at_once = 8;  // it waits for so many time-outs at the most

// Too slow, or more than a browser can do.
bool is_beyond_reach(const JobResult& result) {
  return result.ending == Ending::time || result.ending == Ending::overflow ||
         result.ending == Ending::lacking;
}

}  // namespace

Jury::Jury(const Layout& layout, const Workshop& workshop)
    : validators(layout, workshop),
      checker(layout, workshop),
      layout_(layout),
      workshop_(workshop) {
  for (const Program& one : layout.right_solutions) {
    solutions_.emplace_back(one, Role::right_solution, workshop);
    audits_.emplace_back(one, Role::audit, workshop);
  }
}

void Jury::assemble() {
  std::vector<std::function<void()>> builds{[&] { right_solutions(); }, [&] { checker.build(); }};
  for (Tool& one : validators.tools) builds.emplace_back([&one] { one.workspace(); });
  workshop_.host.do_all(builds);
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

void Jury::hear(Tool& solution, Case& one, bool has_answer, const Job& job,
                const JobResult& result) {
  if (!result.succeeded())
    throw ProblemError("folder.fails", solution.name, workshop_.say(*one.origin),
                       workshop_.with_input(solution.fault_in(job, result), one));
  const check::Outcome outcome = solution.outcome_of(job, result);
  if (outcome.has(check::Fault::no_function))
    throw ProblemError("folder.no-function", solution.name, signature().declaration());
  if (!signature().result && outcome.has_no_answer() && !result.read_input && !one.input.empty())
    throw ProblemError("folder.no-table", solution.name);
  hear(solution, one, has_answer, outcome);
}

void Jury::hear(Tool& solution, Case& one, bool has_answer, const check::Outcome& outcome) {
  const std::optional<Message> doubt = solution.doubt_about(one, outcome);
  if (!has_answer || (one.doubt && !doubt))
    std::tie(one.expected, one.doubt) = std::tie(outcome.answer, doubt);
  Ruling ruling;
  try {
    ruling = checker.rule_on(one, outcome.answer);
  } catch (const MachineError&) {
    throw;
  } catch (const Error& fault) {
    throw ProblemError(fault);
  }
  if (ruling.accepts || doubt) return;
  const Message difference = ruling.objection.value_or(Message(
      "differs.value", text::printable(one.expected, 60), text::printable(outcome.answer, 60)));
  throw ProblemError("folder.wrong", solution.name, workshop_.say(*one.origin),
                     workshop_.with_input(workshop_.say(difference), one));
}

void Jury::take(Tool& solution, Hearing& hearing, const Job& job, const JobResult& result) {
  try {
    hear(solution, hearing.one, hearing.has_answer(), job, result);
  } catch (const ProblemError& fault) {
    if (hearing.one.is_marked || hearing.answered_by == nullptr || !result.succeeded()) throw;
    throw ProblemError("folder.disagree", hearing.answered_by->name, workshop_.say(fault));
  }
  if (hearing.answered_by == nullptr) hearing.answered_by = &solution;
  const check::RunLimits limits = solution.judges_limits();
  const double seconds = solution.judges_seconds(result.seconds);
  if (!hearing.seconds && seconds <= limits.seconds && result.memory <= limits.memory)
    hearing.seconds = seconds / solution.toolchain().allowance.time_factor;
}

// A slow but plain solution is worth having beside a quick one, or beside given answers. So unless
// it `must_answer`, a time-out only spares it the longer inputs.
void Jury::hear_out(Tool& solution, const std::vector<Hearing*>& hearings, bool must_answer) {
  for (std::span rest(hearings); !rest.empty();) {
    const std::span some = rest.first(std::min(rest.size(), cases_at_once));
    rest = rest.subspan(some.size());
    std::vector<Job> jobs;
    for (const Hearing* hearing : some)
      jobs.push_back(solution.job(hearing->one, patience * solution.judges_limits().seconds));
    const std::vector<JobResult> results = solution.workspace().run_all(jobs);
    for (std::size_t at = 0; at < jobs.size(); ++at) {
      if (is_beyond_reach(results[at]) && !must_answer) {
        rest = {};
      } else {
        take(solution, *some[at], jobs[at], results[at]);
      }
    }
  }
}

double Jury::answer(Cases& cases, bool are_samples) {
  const Panel& panel = right_solutions();
  if (panel.empty()) return 0;
  std::vector<Hearing> hearings;
  for (Case& one : cases) hearings.push_back({one});
  const auto those = [&](const auto& test) {
    std::vector<Hearing*> chosen;
    for (Hearing& hearing : hearings) {
      if (test(hearing)) chosen.push_back(&hearing);
    }
    return chosen;
  };
  // A package's official answers are a second opinion already.
  for (Tool* solution : panel)
    hear_out(*solution, those([&](const Hearing& one) { return !layout_.is_icpc || !one.seconds; }),
             are_samples && panel.size() == 1);
  hear_out(*panel[0], those(std::not_fn(&Hearing::has_answer)), true);
  double slowest = 0;
  for (const Hearing& hearing : hearings) {
    if (!hearing.one.doubt) hearing.one.doubt = checker.doubt();
    hearing.one.is_hard_here = !hearing.seconds;
    slowest = std::max(slowest, hearing.seconds.value_or(0));
  }
  return slowest;
}

// Those in C and C++ come first, and one in another language that agrees vouches for them.
std::optional<std::size_t> Jury::to_be_audited(const Panel& agreeing) const {
  for (std::size_t index = 0; index < solutions_.size(); ++index) {
    if (&solutions_[index] == agreeing.back() && agreeing.back()->toolchain().rebuild != nullptr)
      return index;
  }
  return std::nullopt;
}

bool Jury::is_sound_on(const Case& one, const Cases& usual) {
  if (!one.answered_by) return true;
  Tool& audit = audits_[*one.answered_by];
  const auto faulty_lines = [&](const Case& test) {
    const Job job = audit.job(test, tool_seconds);
    const check::Outcome outcome = audit.outcome_of(job, audit.workspace().run_all({job})[0]);
    std::set<std::size_t> lines;
    for (const check::Overflow& overflow : outcome.overflows) lines.insert(overflow.line);
    for (const check::Stray& stray : outcome.strays) lines.insert(stray.line);
    return lines;
  };
  std::set<std::size_t> lines = check::if_found([&] { return faulty_lines(one); });
  for (auto test = usual.begin(); test != usual.end() && !lines.empty(); ++test) {
    for (const std::size_t harmless : faulty_lines(*test)) lines.erase(harmless);
  }
  return lines.empty();
}

bool Jury::answer_quickly(Case& one, Panel& panel, double& seconds) {
  Panel quick;
  for (Tool* solution : panel) {
    const Job job = solution->job(one, solution->judges_limits().seconds / 3);
    const JobResult result = solution->workspace().run_all({job})[0];
    seconds += result.seconds;
    if (is_beyond_reach(result)) continue;
    try {
      hear(*solution, one, !quick.empty(), job, result);
    } catch (const ProblemError&) {
      return false;
    }
    if (result.memory <= solution->judges_limits().memory) quick.push_back(solution);
  }
  if (quick.empty() || one.doubt) return false;
  panel = quick;
  one.answered_by = to_be_audited(quick);
  return true;
}

}  // namespace cardgame::folder
