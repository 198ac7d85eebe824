#include <algorithm>
#include <deque>
#include <future>
#include <random>

#include "check/describe.hpp"
#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "classroom/rows.hpp"
#include "cli/check_files.hpp"
#include "cli/class_on_disk.hpp"
#include "cli/class_table.hpp"
#include "cli/feedback_folder.hpp"
#include "cli/layout.hpp"
#include "cli/sandbox_choice.hpp"
#include "cli/terminal.hpp"
#include "games/cores.hpp"
#include "os/file_watch.hpp"
#include "os/interrupts.hpp"
#include "run/check_by_command.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

using classroom::shown_name;
using classroom::Student;
using classroom::Submission;
using Cause = classroom::Unchecked::Cause;

constexpr const char* default_save_folder = "cardgame-counterexamples";
constexpr std::size_t most_files_at_once = 8;  // each has sandboxes of its own

judge::Options options_of(const Call& call) {
  call.refuse_together("json", "csv");
  for (const char* other : {"cases", "tests"}) call.refuse_together("deal", other);
  for (const char* other : {"csv", "feedback"}) call.refuse_together("watch", other);
  judge::Options options{
      .checking = {.style = call.judges_style(), .seed = call.seed().value_or(1)},
      .seconds = call.seconds("time-limit"),
      .megabytes = call.number("memory-limit", 1, 1 << 20)};
  options.checking.one_deal = call.has("deal");
  if (call.has("style")) {
    const bool function = call.choice("style", {"program", "function"}) == "function";
    if (function && call.has("command"))
      throw text::error("usage.together", "command", "style function");
    options.forced_style = function ? Style::function : Style::program;
  }
  if (!text::contains(call.text("command").value_or("{}"), "{}"))
    throw Error("check.no-placeholder");
  return options;
}

check::Suite suite_of(const Call& call, std::uint64_t seed, bool gives_marks) {
  if (const auto path = call.text("deal")) return {call.game(), {own_deal(call, *path)}};
  std::vector<Deal> more = own_deals(call);
  if (gives_marks && !call.has("seed")) {
    std::random_device device;
    const std::uint64_t secret = std::uniform_int_distribution<std::uint64_t>()(device);
    languages::append(more, check::unforeseen_deals(call.game(), secret));
  }
  return check::make_suite(call.game(), seed, call.number("cases", 1, 100'000), more);
}

Reveal reveal_of(const Call& call) {
  const std::string_view level = call.choice("reveal", {"cause", "deal", "fix"});
  return level == "deal" ? Reveal::deal : level == "fix" ? Reveal::fix : Reveal::cause;
}

std::optional<FeedbackFolder> feedback_of(const Call& call) {
  const auto folder = call.text("feedback");
  if (!folder) return std::nullopt;
  return FeedbackFolder(*folder, call.game(), reveal_of(call), call.say);
}

// A file, and whose it is.
struct Turn {
  Student& student;
  Submission& submission;
};

std::vector<Turn> turns_of(classroom::Classroom& all) {
  std::vector<Turn> turns;
  for (Student& student : all.students) {
    for (Submission& submission : student.submissions) turns.push_back({student, submission});
  }
  return turns;
}

// Only rows are left to show, and a class should not take memory by the size of its files.
void forget_bulk(Student& student) {
  for (Submission& one : student.submissions) {
    one.sections.clear();
    std::string().swap(one.source);
    one.companions = {};
    if (one.report) one.report->table.reset();
  }
}

class Checking {
 public:
  explicit Checking(const Call& call)
      : call_(call),
        options_(options_of(call)),
        jobs_(call.number("jobs", 1, 256).value_or(usable_cores())),
        found_(class_on_disk(call, folder_ ? folder_->earlier() : classroom::MarkBook())),
        class_{game_, options_.checking.seed, std::move(found_.students)},
        suite_(suite_of(call, options_.checking.seed, !is_alone_ || folder_)),
        machine_(choose_sandbox(call), jobs_) {}

  ExitCode run() {
    if (folder_ && options_.checking.one_deal) require_no_marks();
    if (folder_) folder_->expect(class_);
    if (const auto folder = call_.text("save")) os::make_folder(*folder);
    if (!call_.has("watch")) return run_once();
    if (!is_alone_) throw Error("check.watch-one");
    Submission& watched = turns_[0].submission;
    os::require_plain_file(watched.path);
    const check::Suite usual = suite_;
    for (os::FileWatch watch(watched.path);; watch.wait_for_change()) {
      watched = {watched.path, watched.label};
      finished_ = 0;
      shown_early_.clear();
      run_once();
      flush();
      tell("\n" + call_.say("check.watching") + "\n\n");
      const auto& report = watched.report;
      if (!report || !report->counterexample || options_.checking.one_deal) continue;
      suite_ = usual;
      suite_.put_first(report->counterexample->deal, report->counterexample->expected);
    }
  }

 private:
  [[nodiscard]] std::size_t files_to_run() const {
    return std::count_if(turns_.begin(), turns_.end(), [](const Turn& turn) {
      return !turn.submission.lacks_verdict_for(Cause::stray);
    });
  }

  // One deal gives no marks, so its page may only replace another of that kind.
  void require_no_marks() const {
    const auto is_the_same_page = [&](const classroom::Entry& entry) {
      return entry.name() == class_.students[0].name && entry.is_of_one_deal();
    };
    const classroom::MarkBook& book = folder_->earlier();
    if (!is_alone_ || !std::all_of(book.begin(), book.end(), is_the_same_page))
      throw Error("feedback.one-deal");
  }

  ExitCode run_once() {
    // One file that is named may be anything, and is told so as a fault of the call.
    if (is_alone_ && !is_bad_call()) turns_[0].submission.unchecked.reset();
    std::vector<std::string> closing{call_.say("report.one-alone")};
    {
      const os::DeferredInterrupts deferred;
      check_all();
      if (is_bad_call()) return worst_;
      if (folder_) closing = write_feedback();
    }
    if (files_to_run() == 0) worst_ = std::max(worst_, bad_call);
    const std::string closing_text = closing.empty() ? "" : wrapped(text::joined(closing, "\n"));
    if (call_.has("json") || call_.has("csv")) {
      if (folder_) tell(closing_text);
      return worst_;
    }
    if (!is_alone_) {
      print(class_table(class_, reveal_, call_.say));
    } else if (turns_[0].submission.report) {
      print(full_report(turns_[0].submission).substr(shown_early_.size()));
    }
    if (!closing.empty() && (!is_alone_ || folder_)) print("\n" + closing_text);
    return worst_;
  }

  // Gives what there is to say of it. If it cannot be written, the results are still shown.
  std::vector<std::string> write_feedback() {
    try {
      const classroom::Changes changes = folder_->write(found_.class_id);
      if (changes.added.empty() && changes.replaced.empty() && changes.spared.empty() &&
          changes.outdated.empty())
        return {};
      const bool is_new = folder_->earlier().empty() && changes.kept == 0;
      std::vector<std::string> lines = lines_of(is_new ? classroom::Changes() : changes, call_.say);
      lines.push_back(call_.say("feedback.written", shown_name(*call_.text("feedback"))));
      return lines;
    } catch (const Error& error) {
      complain(error.message(call_.say.language));
      const bool is_machines = dynamic_cast<const MachineError*>(&error) != nullptr;
      worst_ = std::max(worst_, is_machines ? machine_fell_short : bad_call);
      return {};
    }
  }

  // Such as a mistyped name, which gets no row and must not cost a class its feedback.
  [[nodiscard]] bool is_bad_call() const {
    return is_alone_ && turns_[0].submission.lacks_verdict_for(Cause::unreadable);
  }

  // Several files are under way at once, so that one can compile while another runs.
  void check_all() {
    const std::size_t at_once = jobs_ == 1 ? 1 : std::min(jobs_ + 1, most_files_at_once);
    std::deque<std::future<void>> under_way;
    for (std::size_t started = 0; finished_ < turns_.size(); under_way.pop_front()) {
      for (; started < turns_.size() && under_way.size() < at_once; ++started)
        under_way.push_back(std::async(std::launch::async, &Checking::check_one, this, started));
      under_way.front().get();
      const std::lock_guard lock(terminal_);
      status_.clear();
      const auto [student, submission] = turns_[finished_++];
      worst_ = std::max(worst_, finish(submission));
      if (&submission == &student.submissions.back() && !is_bad_call()) finish(student);
    }
  }

  [[nodiscard]] judge::Options options_for(std::size_t turn) {
    const std::string name = shown_name(turns_[turn].submission.path);
    judge::Options options = options_;
    options.checking.progress = [this, turn, name](check::Stage stage, std::size_t done,
                                                   std::size_t total) {
      const std::lock_guard lock(terminal_);
      if (turn != finished_) return;
      status_.show([&] {
        const std::string place =
            "(" + std::to_string(turn + 1) + "/" + std::to_string(turns_.size()) + ") ";
        return call_.say(message_id(stage), done, total) + "  " + (turns_.size() > 1 ? place : "") +
               name;
      });
    };
    if (is_alone_ && !call_.has("json") && !call_.has("csv")) {
      options.on_verdict = [this, name](check::Verdict verdict) {
        const std::lock_guard lock(terminal_);
        status_.clear();
        print(shown_early_ = name + ": " + laid_out({verdict_section(verdict, call_.say)}));
        flush();
      };
    }
    return options;
  }

  check::Report report_on(const Submission& one, const judge::Options& options) {
    const std::string extension = classroom::source_extension(one.path);
    if (const auto command = call_.text("command"))
      return run::check_by_command(game_, suite_, one.path, *command, options, machine_);
    os::require_plain_file(one.path);
    if (extension.empty()) {
      throw text::error("check.unknown-language", text::printable(one.path),
                        languages::known_extensions());
    }
    const std::string source = text::decode(os::read_file(one.path, judge::most_source_mebibytes));
    check::Report report = judge::judge(game_, suite_,
                                        {.toolchain = *languages::toolchain_for(extension),
                                         .source = source,
                                         .extension = extension,
                                         .name = text::decode_path(one.path),
                                         .companions = one.companions},
                                        options, machine_);
    classroom::note_if_saved_as_text(one.path, report);
    return report;
  }

  void check_one(std::size_t turn) {
    Submission& submission = turns_[turn].submission;
    if (!submission.is_waiting()) return;
    try {
      submission.record(game_, report_on(submission, options_for(turn)), {call_.say.language});
    } catch (const MachineError& reason) {
      submission.unchecked = {Cause::host, reason};
    } catch (const Error& reason) {
      submission.unchecked = {Cause::unreadable, reason};
    }
  }

  ExitCode finish(Submission& one) const {
    if (one.report) return one.passed() ? done : std::max(negative_finding, save(one));
    const bool is_hosts = one.lacks_verdict_for(Cause::host);
    complain((is_hosts && !is_alone_ ? shown_name(one.path) + ": " : "") +
             error_of(one, call_.say));
    if (one.lacks_verdict_for(Cause::stray)) return done;
    return is_hosts ? machine_fell_short : bad_call;
  }

  void finish(Student& student) {
    if (call_.has("json")) print(json_rows(class_, student, call_.say));
    if (call_.has("csv")) {
      print((&student == &class_.students.front() ? classroom::csv_header() : "") +
            csv_rows(class_, student, call_.say));
    }
    flush();
    if (folder_) folder_->add(class_, student);
    if (!is_alone_) forget_bulk(student);
  }

  // A counterexample that cannot be saved is still reported.
  ExitCode save(Submission& one) const {
    const auto& run = one.report->counterexample;
    if (!run) return done;
    const bool needs_file = check::is_too_large_to_read(run->deal) && !call_.has("json");
    if (!call_.has("save") && !needs_file) return done;
    try {
      one.saved_as = save_counterexample(game_, *run, classroom::flattened(one.label),
                                         call_.text("save").value_or(default_save_folder));
      return done;
    } catch (const Error& error) {
      complain(error.message(call_.say.language));
      return machine_fell_short;
    }
  }

  [[nodiscard]] std::string full_report(const Submission& checked) const {
    std::vector<Section> sections = checked.sections.at(call_.say.language);
    for (Section& section : sections) {
      if (section.topic != Topic::deal || checked.saved_as.empty()) continue;
      section.paragraphs.push_back(call_.say("report.saved", shown_name(checked.saved_as)));
    }
    const auto hidden = std::find_if(sections.begin(), sections.end(),
                                     [&](const Section& one) { return one.reveal > reveal_; });
    if (hidden != sections.end()) {
      *hidden = {
          "",
          {call_.say(hidden->reveal == Reveal::cause ? "report.more-cause" : "report.more-fix")}};
      sections.erase(hidden + 1, sections.end());
    } else if (sections.size() > 1 && checked.report->counterexample &&
               !options_.checking.one_deal) {
      sections.push_back({"", {call_.say("report.more-deal")}});
    }
    return shown_name(checked.path) + ": " + laid_out(sections);
  }

  const Call& call_;
  const Game& game_ = call_.game();
  const judge::Options options_;
  const Reveal reveal_ = reveal_of(call_);
  const std::size_t jobs_;
  std::optional<FeedbackFolder> folder_ = feedback_of(call_);
  ClassOnDisk found_;
  classroom::Classroom class_;
  const std::vector<Turn> turns_ = turns_of(class_);
  // One file was named, and so gets a whole report.
  const bool is_alone_ = turns_.size() == 1 && turns_[0].student.folder.empty() &&
                         turns_[0].submission.path == call_.operands()[0];
  check::Suite suite_;
  run::Machine machine_;
  std::mutex terminal_;      // guards the next three
  std::string shown_early_;  // the first line of a report
  StatusLine status_;
  std::size_t finished_ = 0;  // turns
  ExitCode worst_ = done;
};

ExitCode check_solutions(const Call& call) { return Checking(call).run(); }

}  // namespace

Command check_command() {
  return {"check",
          "SOLUTION...",
          1,
          SIZE_MAX,
          {{"command", "CMD"},
           {"reveal", "LEVEL"},
           {"deal", "DEAL"},
           {"watch"},
           {"seed", "S"},
           {"cases", "K"},
           {"tests", "DIR"},
           {"save", "DIR"},
           {"feedback", "DIR"},
           {"style", "program|function"},
           {"time-limit", "SECONDS"},
           {"memory-limit", "MB"},
           {"jobs", "N"},
           {"no-sandbox"},
           {"json"},
           {"csv"}},
          "cardgame check 10835 solution.py",
          check_solutions};
}

}  // namespace cardgame::cli
