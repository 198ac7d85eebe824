// Checks the files of a class.
#include <deque>
#include <future>
#include <mutex>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "cli/check.hpp"
#include "cli/terminal.hpp"
#include "report/describe.hpp"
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

check::Report report_on(const Call& call, const Problem& problem, const judge::Task& task,
                        const Submission& one, const judge::Options& options,
                        run::Machine& machine) {
  if (const auto command = call.text("command"))
    return run::check_by_command(problem, task, one.path, *command, options, machine);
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
                      options, machine);
}

}  // namespace

void check_all(const Call& call, classroom::Classroom& all, const judge::Task& task,
               const judge::Options& common, run::Machine& machine,
               const std::function<void(classroom::Student&, Submission&)>& finished) {
  std::mutex terminal;  // guards the next two
  StatusLine status;
  std::size_t files_done = 0;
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
    judge::Options options = common;
    options.checking.progress = [&](check::Stage stage, std::size_t done, std::size_t total) {
      const std::lock_guard lock(terminal);
      if (turn == files_done)
        status.show([&] { return call.say(message_id(stage), done, total) + "  " + name; });
    };
    if (common.on_verdict) {
      options.on_verdict = [&](check::Verdict verdict) {
        const std::lock_guard lock(terminal);
        status.clear();
        common.on_verdict(verdict);
      };
    }
    try {
      one.record(all.problem, report_on(call, all.problem, task, one, options, machine),
                 {call.say.language});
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
  const std::size_t jobs = machine.pool.size;
  const std::size_t at_once = jobs == 1 ? 1 : std::min(jobs + 1, most_files_at_once);
  std::deque<std::future<void>> under_way;
  for (std::size_t started = 0; files_done < turns.size(); under_way.pop_front()) {
    for (; started < turns.size() && under_way.size() < at_once; ++started)
      under_way.push_back(std::async(std::launch::async, check_one, started));
    if (preparing.valid() && turns.size() > 1) preparing.get();  // before any row is given
    under_way.front().get();
    const std::lock_guard lock(terminal);
    status.clear();
    const auto [student, submission] = turns[files_done++];
    finished(*student, *submission);
  }
}

}  // namespace cardgame::cli
