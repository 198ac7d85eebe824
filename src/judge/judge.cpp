#include "judge/judge.hpp"

#include <algorithm>
#include <deque>

#include "judge/findings.hpp"
#include "languages/diagnostics.hpp"
#include "languages/harness.hpp"
#include "languages/lookalikes.hpp"
#include "languages/pasting.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

using check::Report;
using check::Verdict;
using languages::Bond;

bool bears_on(const languages::Caveat& caveat, Verdict verdict, std::size_t cards) {
  return cards >= caveat.least_cards &&
         std::count(caveat.verdicts.begin(), caveat.verdicts.end(), verdict) > 0;
}

// For a compiled file with no `solution`: answers as the harness of a script would.
class Lookalikes : public check::Runner {
 public:
  explicit Lookalikes(const std::vector<std::string>& names) {
    languages::read_harness_answer("no function " + text::joined(names, " "), outcome_);
  }

  std::vector<check::Outcome> run(std::span<const Deal> deals, const check::Stop& stops) override {
    std::vector<check::Outcome> outcomes;
    while (outcomes.size() < deals.size()) {
      outcomes.push_back(outcome_);
      if (stops(outcomes.size() - 1, outcome_)) break;
    }
    return outcomes;
  }

 private:
  check::Outcome outcome_;
};

class Judging {
 public:
  Judging(const Game& game, const Entry& entry, const Options& options, Host& host)
      : game_(game), entry_(entry), options_(options), host_(host) {
    limits_.seconds = options.seconds.value_or(limits_.seconds);
    if (options.megabytes) limits_.memory = *options.megabytes * mebibyte;
    checking_.confirming_deals = entry.toolchain.confirming_deals;
    checking_.style = options.forced_style.value_or(checking_.style);
    checking_.traces &= is_one_file();
    checking_.on_failure = std::bind_front(&Judging::announce, this);
  }

  Report report_on(const check::Suite& suite) {
    Report report = check::blank_report(game_, checking_);
    if (checking_.progress) checking_.progress(check::Stage::compiling, 0, 0);
    try {
      check::Solution solution = build_for(game_);
      solution.for_game = std::bind_front(&Judging::build_for, this);
      Lookalikes lookalikes(languages::lookalikes_in(entry_.source, entry_.toolchain, game_.shape));
      if (solution.function == nullptr && options_.forced_style != Style::program)
        solution.function = &lookalikes;
      checking_.in_browser = built().workspace->tools.in_browser;
      if (built().build.errors.empty()) report = check::check(game_, suite, solution, checking_);
      if (report.verdict != Verdict::AC) built().workspace->require_room(false);
      add_notes(report);
      if (report.verdict != Verdict::AC) add_messages(report);
      add_findings(built().build, checking_, limits_, report);
    } catch (const languages::CompilerStopped& reason) {
      report.notes.push_back(reason);
    }
    const bool never_worked =
        report.verdict == Verdict::CE ||
        (report.counterexample && report.counterexample->failure && report.cases == 1);
    if (never_worked && !report.line) require_working_toolchain();
    // A compiler or a sanitizer may have meant that line of another file. Its own words tell which.
    if (!is_one_file()) {
      report.line.reset();
      report.warnings.clear();
    }
    report.source = entry_.source;
    report.language = entry_.toolchain.name;
    report.limits = limits_;
    return report;
  }

 private:
  [[nodiscard]] bool is_one_file() const { return entry_.companions.files.empty(); }

  BuiltSolution& built() { return builds_.front(); }

  check::Solution build_for(const Game& game) {
    return builds_.emplace_back(game, entry_, limits_, host_).runners(options_.forced_style);
  }

  // It keeps quiet about a failure that may yet turn out to be the host's.
  void announce(const check::Run& failure, bool is_first_deal) {
    const auto& caveats = built().build.caveats;
    const auto withholds = [&](const languages::Caveat& caveat) {
      return bears_on(caveat, failure.verdict(), failure.deal.size());
    };
    if (!options_.on_verdict || !failure.strays.empty() ||
        std::any_of(caveats.begin(), caveats.end(), withholds)) {
      return;
    }
    if (is_first_deal && failure.failure && !failure.line) {
      if (failure.verdict() != Verdict::TLE) return;  // its report is as quick as that proof
      require_working_toolchain();
    }
    built().workspace->require_room(false);
    options_.on_verdict(failure.verdict());
  }

  // Before a file is blamed for a failure that points at none of its lines, an empty program must
  // work.
  void require_working_toolchain() {
    const languages::Toolchain& toolchain = entry_.toolchain;
    if (!toolchain.empty_program || std::exchange(has_tried_toolchain_, true)) return;
    std::string complaint;
    try {
      BuiltSolution control(game_, {toolchain, *toolchain.empty_program, ""},
                            limits_for(game_, toolchain), host_);
      complaint = control.build.errors;
      if (check::Runner* runner = control.runners(Style::program).program) {
        const check::Outcome outcome =
            runner->run(std::vector{game_.dealer.examples()[0]}, [](auto&&...) { return true; })[0];
        if (!outcome.failure) return;
        complaint = outcome.answer + outcome.errors;
      }
    } catch (const languages::CompilerStopped&) {
      complaint = toolchain.program;
    }
    throw MachineError(text::error("check.broken-toolchain", toolchain.name,
                                   text::printable(text::trim(complaint), 400, true)));
  }

  void add_notes(Report& report) {
    const languages::Build& build = built().build;
    const auto& executable = report.style == Style::program ? build.program : build.function;
    if (executable && executable->note)
      report.notes.insert(report.notes.begin(), *executable->note);
    if (checking_.in_browser && report.verdict == Verdict::AC &&
        report.peak_seconds > limits_.seconds) {
      report.notes.emplace_back("note.slow-in-browser");
    }
    const std::size_t cards = report.counterexample ? report.counterexample->deal.size() : 0;
    // A mistake that is named is no accident of the browser.
    for (const languages::Caveat& caveat : build.caveats) {
      if (!bears_on(caveat, report.verdict, cards) || !report.mistakes.empty()) continue;
      report.notes.push_back(caveat.text);
      report.unjudged = caveat.text;
    }
  }

  void add_messages(Report& report) {
    const languages::Build& build = built().build;
    const auto& run = report.counterexample;
    const bool crashed = run && run->failure && report.verdict != Verdict::TLE;
    const std::string name =
        entry_.name.empty() ? build.file_name.substr(build.file_name.rfind('/') + 1) : entry_.name;
    report.messages = in_users_terms(entry_.toolchain, crashed ? run->errors : build.errors,
                                     build.file_name, name);
    if (!is_one_file()) text::replace_all(report.messages, languages::companions_folder, "");
    if (!build.errors.empty())
      report.line = line_in(entry_.toolchain, build.errors, build.file_name);
    languages::append(report.notes, languages::signs_of_pasting(entry_.source, build.errors));
  }

  const Game& game_;
  const Entry& entry_;
  const Options& options_;
  Host& host_;
  check::RunLimits limits_ = limits_for(game_, entry_.toolchain);
  check::CheckOptions checking_ = options_.checking;
  std::deque<BuiltSolution> builds_;  // for this game, and then for any other
  bool has_tried_toolchain_ = false;
};

// Why a failure may come of how the files were put together.
std::optional<Error> doubt_about(const languages::Companions& companions, const Report& report) {
  const Verdict verdict = report.verdict;
  if (verdict == Verdict::AC) return std::nullopt;
  for (const languages::Companion& one : companions.files) {
    const std::string path = text::printable(one.path);
    if (!one.rival.empty()) return text::error("unjudged.rival", path, text::printable(one.rival));
    if (one.bond == Bond::far && verdict == Verdict::CE) return text::error("unjudged.far", path);
  }
  const languages::Phrases of_a_lack{
      "No such file",        "file not found",      "cannot find symbol", "does not exist",
      "nresolved reference", "undefined reference", "undefined symbol"};
  if (companions.may_lack_a_part && verdict == Verdict::CE &&
      text::contains_any(report.messages, of_a_lack))
    return Error("unjudged.loose");
  return std::nullopt;
}

}  // namespace

// What to link was told from names alone, so it is added only if the program fails without it.
Report judge(const Game& game, const check::Suite& suite, const Entry& entry,
             const Options& options, Host& host) {
  Options own = options;
  if (entry.companions != languages::Companions()) own.on_verdict = nullptr;  // it is not sure yet
  const auto with = [&](Bond least_sure) {
    Entry tried = entry;
    std::erase_if(tried.companions.files, [&](const auto& one) { return one.bond > least_sure; });
    Report report = Judging(game, tried, own, host).report_on(suite);
    if (!report.unjudged) report.unjudged = doubt_about(tried.companions, report);
    return report;
  };
  const auto has = [&files = entry.companions.files](Bond bond) {
    return std::any_of(files.begin(), files.end(),
                       [&](const auto& one) { return one.bond == bond; });
  };
  Report report = with(Bond::included);
  // It may have compiled with the library's `read` in place of its own.
  if (report.verdict != Verdict::AC && has(Bond::linked)) {
    Report linked = with(Bond::linked);
    if (linked.verdict != Verdict::CE || report.verdict == Verdict::CE) report = std::move(linked);
  }
  return report.verdict == Verdict::CE && has(Bond::far) ? with(Bond::far) : report;
}

}  // namespace cardgame::judge
