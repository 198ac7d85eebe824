#include <algorithm>

#include "classroom/names.hpp"
#include "classroom/rows.hpp"
#include "cli/check.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/feedback_folder.hpp"
#include "cli/layout.hpp"
#include "cli/terminal.hpp"
#include "os/file_watch.hpp"
#include "report/describe.hpp"
#include "text/strings.hpp"

namespace cardgame::cli {
namespace {

using classroom::shown_name;
using classroom::Student;
using classroom::Submission;
using Cause = classroom::Unchecked::Cause;

constexpr const char* default_save_folder = "cardgame-counterexamples";

judge::Options options_of(const Call& call) {
  call.refuse_together("json", "csv");
  for (const char* other : {"cases", "tests"}) call.refuse_together("deal", other);
  for (const char* other : {"csv", "feedback"}) call.refuse_together("watch", other);
  judge::Options options{
      .checking = {.style = call.judges_style(), .seed = call.seed().value_or(1)},
      .seconds = call.seconds("time-limit"),
      .megabytes = call.number("memory-limit", 1, 1 << 20)};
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

Reveal reveal_of(const Call& call) {
  return reveal_called(call.choice("reveal", {"cause", "deal", "fix"}));
}

std::optional<FeedbackFolder> feedback_of(const Call& call, const Problem& problem) {
  const auto folder = call.text("feedback");
  if (!folder) return std::nullopt;
  return FeedbackFolder(*folder, problem, reveal_of(call), call.say);
}

// Only rows are left to show, and a class should not take memory by the size of its files.
void forget_bulk(Student& student) {
  for (Submission& one : student.submissions) {
    one.sections.clear();
    std::string().swap(one.source);
    one.companions = {};
    if (one.report) one.report->cause.table.reset();
  }
}

// One file's own report, as far as `reveal` allows.
std::string full_report(const Submission& checked, Reveal reveal, Translator say) {
  std::vector<Section> sections = checked.sections.at(say.language);
  for (Section& section : sections) {
    if (section.topic != Topic::deal || checked.saved_as.empty()) continue;
    section.paragraphs.push_back(say("report.saved", shown_name(checked.saved_as)));
  }
  const auto has = [&](Reveal level) {
    return std::any_of(sections.begin(), sections.end(),
                       [&](const Section& one) { return one.reveal == level; });
  };
  const check::Report& report = checked.report->shown();
  const char* more = reveal < Reveal::cause && has(Reveal::cause) ? "report.more-cause"
                     : reveal < Reveal::fix && has(Reveal::fix)   ? "report.more-fix"
                     : report.counterexample() != nullptr && !report.result().is_of_own_case
                         ? "report.more-deal"
                         : nullptr;
  std::erase_if(sections, [&](const Section& one) { return one.reveal > reveal; });
  if (more != nullptr && sections.back().topic != Topic::facts) sections.emplace_back();
  if (more != nullptr) sections.back().paragraphs.push_back(say(more));
  if (report.result().is_guess) sections.push_back({"", {say("report.more-draft")}});
  return shown_name(checked.path) + ": " + laid_out(sections);
}

// What a call does before and after the marking: what it refuses, prints, saves and writes.
class Checking {
 public:
  explicit Checking(const Call& call)
      : call_(call),
        options_(options_of(call)),
        found_(class_on_disk(call, folder_ ? folder_->earlier() : classroom::MarkBook())),
        class_{chosen_.problem(), options_.checking.seed, std::move(found_.students)},
        task_(chosen_.task(!is_alone_ || folder_)),
        machine_(chosen_.machine()) {
    options_.checking.wants_score = !is_alone_ || folder_ || call.has("json") || call.has("csv");
  }

  ExitCode run() {
    require_its_style();
    if (folder_ && call_.has("deal")) require_no_marks();
    if (folder_) folder_->expect(class_);
    if (const auto folder = call_.text("save")) os::make_folder(*folder);
    if (!call_.has("watch")) return run_once(task_);
    if (!is_alone_) throw Error("check.watch-one");
    os::require_plain_file(first_.path);
    judge::Task task = task_;
    for (os::FileWatch watch(first_.path);; watch.wait_for_change()) {
      first_ = {first_.path, first_.label};
      if (chosen_.refresh()) task = task_ = chosen_.task(false);
      run_once(task);
      flush();
      tell("\n" + call_.say("check.watching") + "\n\n");
      const check::Run* last = first_.report ? first_.report->shown().counterexample() : nullptr;
      if (last == nullptr || last->test.is_guessed || call_.has("deal")) continue;
      Case first = last->test;
      first.is_marked = false;
      std::vector<Round>& rounds = task.emplace<Suite>(std::get<Suite>(task_)).rounds;
      rounds.insert(rounds.begin(), round_of({first}));
    }
  }

 private:
  void require_its_style() const {
    const std::optional<Style> only = chosen_.problem().brief().only_style();
    const auto asked = call_.has("command") ? Style::program : options_.forced_style;
    if (only && asked && only != asked)
      throw Error(only == Style::program ? "folder.only-programs" : "folder.only-functions");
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

  ExitCode run_once(const judge::Task& task) {
    // One file that is named may be anything, and is told so as a fault of the call.
    if (is_alone_ && !is_bad_call()) first_.unchecked.reset();
    const bool is_for_people = !call_.has("json") && !call_.has("csv");
    std::string shown_early;  // the first line of a report
    judge::Options options = options_;
    if (is_alone_ && is_for_people) {
      options.on_verdict = [&](check::Verdict verdict) {
        shown_early =
            shown_name(first_.path) + ": " + laid_out({verdict_section(verdict, call_.say)});
        print(shown_early);
        flush();
      };
    }
    bool has_work = false;
    const auto finished = [&](Student& student, Submission& one) {
      has_work |= !one.lacks_verdict_for(Cause::stray);
      worst_ = std::max(worst_, finish(one));
      if (&one == &student.submissions.back() && !is_bad_call()) finish(student);
    };
    std::vector<std::string> closing{call_.say("report.one-alone")};
    chosen_.running([&] {
      check_all(call_, class_, task, options, machine_, finished);
      if (folder_ && !is_bad_call()) closing = write_feedback();
    });
    if (is_bad_call()) return worst_;
    if (!has_work) worst_ = std::max(worst_, bad_call);
    const std::string closing_text = closing.empty() ? "" : wrapped(text::joined(closing, "\n"));
    if (!is_for_people) {
      if (folder_) tell(closing_text);
      return worst_;
    }
    if (!is_alone_) {
      print(class_table(class_, reveal_, call_.say));
    } else if (first_.report) {
      print(full_report(first_, reveal_, call_.say).substr(shown_early.size()));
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
      complain(call_.say(error));
      const bool is_machines = dynamic_cast<const MachineError*>(&error) != nullptr;
      worst_ = std::max(worst_, is_machines ? machine_fell_short : bad_call);
      return {};
    }
  }

  // Such as a mistyped name, which gets no row and must not cost a class its feedback.
  [[nodiscard]] bool is_bad_call() const {
    return is_alone_ && first_.lacks_verdict_for(Cause::unreadable);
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
    const check::Run* run = one.report->shown().counterexample();
    if (run == nullptr) return done;
    const bool needs_file = run->test.is_too_large_to_read() && !call_.has("json");
    if (!call_.has("save") && !needs_file) return done;
    try {
      one.saved_as = save_counterexample(run->test, classroom::flattened(one.label),
                                         call_.text("save").value_or(default_save_folder));
      return done;
    } catch (const Error& error) {
      complain(call_.say(error));
      return machine_fell_short;
    }
  }

  const Call& call_;
  judge::Options options_;
  const Reveal reveal_ = reveal_of(call_);
  ChosenProblem chosen_{call_};
  std::optional<FeedbackFolder> folder_ = feedback_of(call_, chosen_.problem());
  ClassOnDisk found_;
  classroom::Classroom class_;
  Submission& first_ = class_.students[0].submissions[0];
  // One file was named, and so gets a whole report.
  const bool is_alone_ = class_.students.size() == 1 && class_.students[0].folder.empty() &&
                         first_.path == call_.operands()[0];
  judge::Task task_;
  run::Machine& machine_;
  ExitCode worst_ = done;
};

ExitCode check_solutions(const Call& call) { return Checking(call).run(); }

}  // namespace

Command check_command() {
  return {"check",
          "SOLUTION...",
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
          check_solutions,
          Command::Takes::either};
}

}  // namespace cardgame::cli
