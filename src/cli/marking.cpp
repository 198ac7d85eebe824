#include "cli/marking.hpp"

#include <deque>
#include <future>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "report/describe.hpp"
#include "run/machine.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {

using classroom::Submission;

constexpr std::size_t most_files_at_once = 8;  // each has sandboxes of its own

namespace {

// A lone solution may fail at once, and then need no more.
void prepare(const Suite& suite, bool is_for_a_class) {
  for (const Round& round : suite.rounds) {
    round.cases();
    if (!is_for_a_class) return;
  }
}

}  // namespace

Marking::Marking(const Call& call, judge::Options options, run::Machine& machine)
    : call_(call), options_(std::move(options)), machine_(machine) {}

void Marking::check_all(classroom::Classroom& all, const judge::Task& task,
                        const Finished& finished,
                        const std::function<void(check::Verdict)>& on_verdict) {
  std::vector<std::pair<classroom::Student*, Submission*>> turns;
  for (classroom::Student& student : all.students) {
    for (Submission& one : student.submissions) turns.emplace_back(&student, &one);
  }
  const auto check_one = [&](std::size_t turn) {
    Submission& one = *turns[turn].second;
    if (!one.is_waiting()) return;
    const std::string place = "(" + std::to_string(turn + 1) + "/" + std::to_string(turns.size());
    const std::string name =
        (turns.size() > 1 ? place + ") " : "") + classroom::shown_name(one.path);
    judge::Options options = options_;
    options.checking.progress = [&](check::Stage stage, std::size_t done, std::size_t total) {
      const std::lock_guard lock(terminal_);
      if (turn == finished_)
        status_.show([&] { return call_.say(message_id(stage), done, total) + "  " + name; });
    };
    if (on_verdict) {
      options.on_verdict = [&](check::Verdict verdict) {
        const std::lock_guard lock(terminal_);
        status_.clear();
        on_verdict(verdict);
      };
    }
    try {
      one.record(all.problem, report_on(all.problem, task, one, options), {call_.say.language});
    } catch (const ProblemError&) {
      throw;
    } catch (const MachineError& reason) {
      one.unchecked = {classroom::Unchecked::Cause::host, reason};
    } catch (const Error& reason) {
      one.unchecked = {classroom::Unchecked::Cause::unreadable, reason};
    }
  };

  // The problem gets ready while the first files compile. What that throws, they meet again.
  std::future<void> preparing;
  if (const Suite* suite = std::get_if<Suite>(&task))
    preparing = std::async(std::launch::async, prepare, std::cref(*suite), turns.size() > 1);
  const std::size_t jobs = machine_.pool.size;
  const std::size_t at_once = jobs == 1 ? 1 : std::min(jobs + 1, most_files_at_once);
  std::deque<std::future<void>> under_way;
  finished_ = 0;
  for (std::size_t started = 0; finished_ < turns.size(); under_way.pop_front()) {
    for (; started < turns.size() && under_way.size() < at_once; ++started)
      under_way.push_back(std::async(std::launch::async, check_one, started));
    if (preparing.valid() && turns.size() > 1) preparing.get();  // before any row is given
    under_way.front().get();
    const std::lock_guard lock(terminal_);
    status_.clear();
    const auto [student, submission] = turns[finished_++];
    finished(*student, *submission);
  }
}

check::Report Marking::report_on(const Problem& problem, const judge::Task& task,
                                 const Submission& one, const judge::Options& options) {
  if (const auto command = call_.text("command"))
    return run::check_by_command(problem, task, one.path, *command, options, machine_);
  os::require_plain_file(one.path);
  const std::string extension = classroom::source_extension(one.path);
  if (extension.empty()) {
    throw text::error("check.unknown-language", text::printable(one.path),
                      languages::known_extensions());
  }
  const std::string source = text::decode(os::read_file(one.path, judge::most_source_mebibytes));
  return judge::judge(problem, task,
                      {.toolchain = *languages::toolchain_for(extension),
                       .source = source,
                       .extension = extension,
                       .name = text::decode_path(one.path),
                       .companions = one.companions},
                      options, machine_);
}

}  // namespace cardgame::cli
