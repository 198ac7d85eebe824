#include <algorithm>
#include <deque>
#include <future>

#include "check/describe.hpp"
#include "cli/check_files.hpp"
#include "cli/check_rows.hpp"
#include "cli/class_summary.hpp"
#include "cli/feedback.hpp"
#include "cli/layout.hpp"
#include "cli/terminal.hpp"
#include "games/cores.hpp"
#include "os/file_watch.hpp"
#include "os/interrupts.hpp"
#include "run/check_file.hpp"
#include "run/descendants.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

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

check::Suite suite_of(const Call& call, std::uint64_t seed) {
  if (const auto path = call.text("deal")) return {call.game(), {own_deal(call, *path)}};
  return check::make_suite(call.game(), seed, call.number("cases", 1, 100'000), own_deals(call));
}

Reveal reveal_of(const Call& call) {
  const std::string_view level = call.choice("reveal", {"cause", "deal", "fix"});
  return level == "deal" ? Reveal::deal : level == "fix" ? Reveal::fix : Reveal::cause;
}

std::string shared_folder(const std::vector<HandedIn>& files) {
  std::string folder = files.front().path;
  for (const HandedIn& file : files) {
    const auto last = file.path.end() - (file.path.empty() ? 0 : 1);  // a folder keeps its own name
    folder.erase(std::mismatch(folder.begin(), folder.end(), file.path.begin(), last).first,
                 folder.end());
  }
  return folder.substr(0, folder.rfind('/') + 1);
}

// Someone who checks one file has probably written it. A class's files need a decision.
run::Sandbox choose_sandbox(const Call& call, std::size_t files) {
  if (!run::kernel_lists_children())
    complain(call.say("input.warning", call.say("check.no-children")));
  if (call.has("no-sandbox")) return {};
  try {
    return run::Sandbox::probe();
  } catch (const MachineError& error) {
    const std::string reason = error.message(call.say.language);
    if (files > 1) throw MachineError(text::error("check.needs-sandbox", reason));
    complain(call.say("input.warning", call.say("check.without-sandbox", reason)));
    return {};
  }
}

// Only a row is left to show, and a class should not take memory by its size.
void forget_bulk(check::Report& report) {
  report.source = std::string();
  report.watched.reset();
  if (report.counterexample)
    report.counterexample->output = report.counterexample->errors = std::string();
}

class Checking {
 public:
  explicit Checking(const Call& call)
      : call_(call),
        options_(options_of(call)),
        jobs_(call.number("jobs", 1, 256).value_or(usable_cores())),
        suite_(suite_of(call, options_.checking.seed)),
        files_(solution_files(call)),
        machine_(choose_sandbox(call, files_.size()), jobs_) {}

  ExitCode run() {
    if (const auto folder = call_.text("feedback"))
      feedback_.emplace(*folder, game_, reveal_, call_.say);
    if (const auto folder = call_.text("save")) os::make_folder(*folder);
    const bool alone = files_.size() == 1 && files_[0].path == call_.operands()[0];
    if (!call_.has("watch")) return run_once(alone);
    if (!alone) throw Error("check.watch-one");
    os::require_plain_file(files_[0].path);
    const check::Suite usual = suite_;
    for (os::FileWatch watch(files_[0].path);; watch.wait_for_change()) {
      all_.clear();
      shown_early_.clear();
      run_once(true);
      flush();
      tell("\n" + call_.say("check.watching") + "\n\n");
      const auto& report = all_[0].report;
      if (!report || !report->counterexample || options_.checking.one_deal) continue;
      suite_ = usual;
      suite_.put_first(report->counterexample->deal, report->counterexample->expected);
    }
  }

 private:
  ExitCode run_once(bool alone) {
    {
      const os::DeferredInterrupts deferred;
      check_all(alone);
    }
    if (feedback_) feedback_->write_index(all_);
    if (call_.has("json") || call_.has("csv")) return worst_;
    if (!alone) print(summary_table(game_, all_, reveal_, call_.say));
    if (alone && all_[0].report) print(full_report(all_[0]).substr(shown_early_.size()));
    return worst_;
  }

  // Several files are under way at once, so that one can compile while another runs.
  void check_all(bool alone) {
    const std::size_t at_once = jobs_ == 1 ? 1 : std::min(jobs_ + 1, most_files_at_once);
    std::deque<std::future<Checked>> under_way;
    for (std::size_t started = 0; all_.size() < files_.size(); under_way.pop_front()) {
      for (; started < files_.size() && under_way.size() < at_once; ++started) {
        under_way.push_back(
            std::async(std::launch::async, &Checking::check_one, this, started, alone));
      }
      Checked checked = under_way.front().get();
      const std::lock_guard lock(terminal_);
      status_.clear();
      finish(all_.emplace_back(std::move(checked)), alone);
    }
  }

  Checked check_one(std::size_t index, bool alone) {
    judge::Options options = options_;
    options.checking.progress = [&](check::Stage stage, std::size_t done, std::size_t total) {
      const std::lock_guard lock(terminal_);
      if (index != all_.size()) return;
      status_.show([&] {
        const std::string place =
            "(" + std::to_string(index + 1) + "/" + std::to_string(files_.size()) + ") ";
        return call_.say(message_id(stage), done, total) + "  " + (files_.size() > 1 ? place : "") +
               shown_name(files_[index].path);
      });
    };
    if (alone && !call_.has("json") && !call_.has("csv")) {
      options.on_verdict = [&](check::Verdict verdict) {
        const std::lock_guard lock(terminal_);
        status_.clear();
        print(shown_early_ = shown_name(files_[index].path) + ": " +
                             laid_out({verdict_section(verdict, call_.say)}));
        flush();
      };
    }
    Checked checked{files_[index].path, files_[index].path.substr(shared_)};
    if (const auto& reason = files_[index].no_source) {
      checked.reason = reason->message(call_.say.language);
      checked.error = shown_name(checked.file) + ": " + checked.reason;
      return checked;
    }
    try {
      checked.report =
          run::check_file(game_, suite_, checked.file, call_.text("command"), options, machine_);
    } catch (const Error& error) {
      checked.reason = checked.error = error.message(call_.say.language);
      checked.machine_failed = dynamic_cast<const MachineError*>(&error) != nullptr;
    }
    return checked;
  }

  void finish(Checked& checked, bool alone) {
    if (!checked.report) {
      complain(alone || !checked.machine_failed ? checked.error
                                                : shown_name(checked.file) + ": " + checked.error);
      worst_ = std::max(worst_, checked.machine_failed ? machine_fell_short : bad_call);
      if (alone && !checked.machine_failed) return;
    } else if (checked.report->verdict != check::Verdict::AC) {
      worst_ = std::max({worst_, negative_finding, save(checked)});
    }
    const std::uint64_t seed = options_.checking.seed;
    if (call_.has("json")) print(json_row(game_, checked, seed, call_.say));
    if (call_.has("csv"))
      print((all_.size() == 1 ? csv_header() : "") + csv_row(game_, checked, seed, call_.say));
    flush();
    if (feedback_) feedback_->write_page(checked);
    if (!alone && checked.report) forget_bulk(*checked.report);
  }

  // A counterexample that cannot be saved is still reported.
  ExitCode save(Checked& checked) const {
    const auto& run = checked.report->counterexample;
    if (!run) return done;
    const bool needs_file = check::is_too_large_to_read(run->deal) && !call_.has("json");
    if (!call_.has("save") && !needs_file) return done;
    try {
      checked.saved_as = save_counterexample(game_, *run, file_name_for(checked),
                                             call_.text("save").value_or(default_save_folder));
      return done;
    } catch (const Error& error) {
      complain(error.message(call_.say.language));
      return machine_fell_short;
    }
  }

  [[nodiscard]] std::string full_report(const Checked& checked) const {
    std::vector<Section> sections = describe(game_, *checked.report, call_.say);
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
    return shown_name(checked.file) + ": " + laid_out(sections);
  }

  const Call& call_;
  const Game& game_ = call_.game();
  const judge::Options options_;
  const Reveal reveal_ = reveal_of(call_);
  const std::size_t jobs_;
  check::Suite suite_;
  const std::vector<HandedIn> files_;
  const std::size_t shared_ = shared_folder(files_).size();
  run::Machine machine_;
  std::optional<Feedback> feedback_;
  std::mutex terminal_;      // guards the next three
  std::string shown_early_;  // the first line of a report
  StatusLine status_;
  std::vector<Checked> all_;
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
