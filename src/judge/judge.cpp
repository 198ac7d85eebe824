#include "judge/judge.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "languages/diagnostics.hpp"
#include "languages/pasting.hpp"
#include "problem/values.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

using check::Findings;
using check::Note;
using check::Rank;
using check::Report;
using check::Verdict;
using languages::Bond;

// Why a failure may come of how the files were put together.
std::optional<Message> doubt_about(const languages::Companions& companions, Verdict verdict,
                                   std::string_view messages) {
  if (verdict == Verdict::AC) return std::nullopt;
  for (const languages::Companion& one : companions.files) {
    const std::string path = text::printable(one.path);
    if (!one.rival.empty()) return Message("unjudged.rival", path, text::printable(one.rival));
    if (one.bond == Bond::far && verdict == Verdict::CE) return Message("unjudged.far", path);
  }
  const languages::Phrases of_a_lack{
      "No such file",        "file not found",      "cannot find symbol", "does not exist",
      "nresolved reference", "undefined reference", "undefined symbol"};
  if (companions.may_lack_a_part && verdict == Verdict::CE &&
      text::contains_any(messages, of_a_lack))
    return Message("unjudged.loose");
  return std::nullopt;
}

class Judging {
 public:
  Judging(const Problem& problem, const Task& task, const Entry& entry, const Options& options,
          Host& host)
      : problem_(problem), task_(task), entry_(entry), options_(options), host_(host) {
    check::RunLimits& limits = checking_.limits = limits_for(problem, entry.toolchain);
    limits.seconds = options.seconds.value_or(limits.seconds);
    if (options.megabytes) limits.memory = *options.megabytes * mebibyte;
    checking_.confirming_deals = entry.toolchain.confirming_deals;
    checking_.style =
        problem.brief().only_style().value_or(options.forced_style.value_or(checking_.style));
    checking_.host = host.limits();
    checking_.on_failure = std::bind_front(&Judging::announce, this);
  }

  Report report() {
    if (checking_.progress) checking_.progress(check::Stage::compiling, 0, 0);
    try {
      const languages::Build& build = build_for(problem_).build;
      if (build.errors.empty()) return report_on_runs();
      Report report = completed(examine({.compiles = false}), build.errors);
      if (build.mend) report.mended = mended(*build.mend, std::nullopt);
      return report;
    } catch (const languages::CompilerStopped& reason) {
      require_working_toolchain();
      check::Examination examination = examine({.compiles = false});
      examination.findings = {check::noted(reason)};
      return Report(examination, origin(""));
    }
  }

 private:
  BuiltSolution& built() { return builds_.front(); }

  BuiltSolution& build_for(const Problem& problem) {
    return builds_.emplace_back(problem, entry_, checking_.style, checking_.limits, host_);
  }

  [[nodiscard]] check::Examination examine(const check::Solution& solution) const {
    if (const Case* own = std::get_if<Case>(&task_))
      return check::run_own(problem_, *own, solution, checking_);
    return check::check(problem_, std::get<Suite>(task_), solution, checking_);
  }

  Report report_on_runs(std::optional<check::Lens> lens = std::nullopt,
                        std::optional<check::Sieve> sieve = std::nullopt) {
    check::Solution solution = built().runners(options_.forced_style, lens);
    std::optional<check::SievedRunner> sieved;
    if (sieve) {
      solution.program = &sieved.emplace(*solution.program, *sieve);
      solution.function = nullptr;
    }
    solution.built_for = [&](const Problem& other) {
      // Only a function's build hangs on the problem.
      const bool may_be_function = text::contains(entry_.source, "solution");
      return (may_be_function ? build_for(other) : built()).runners(options_.forced_style, lens);
    };
    Report report = completed(examine(solution), "");
    report.origin.is_sieved = sieve.has_value();
    if (!lens && report.cause.needs_input_file)
      report.mended = mended(Message("mend.input-file"), check::Lens::with_input_file);
    if (!sieve && report.cause.sieve)
      report.mended = mended(Message("mend.extra-output"), lens, report.cause.sieve);
    return report;
  }

  // The file as it stands has its verdict, whatever keeps the copy from one.
  Report::Mended mended(const Message& how, std::optional<check::Lens> lens,
                        std::optional<check::Sieve> sieve = std::nullopt) {
    checking_.on_failure = nullptr;
    try {
      return {how, std::make_shared<Report>(report_on_runs(lens, sieve))};
    } catch (const Error& reason) {
      return {how, std::make_shared<Report>(check::Examination{{}, {}, {{.doubt = reason}}})};
    }
  }

  [[nodiscard]] check::Origin origin(std::string messages) const {
    return {std::string(entry_.source),
            std::string(entry_.toolchain.name),
            std::move(messages),
            checking_.seed,
            checking_.style,
            checking_.limits,
            !checking_.host.lacks_meters};
  }

  // Adds what the build and the host know. `errors` are the compiler's.
  Report completed(check::Examination examination, const std::string& errors) {
    const check::Result& result = examination.result;
    const bool passed = result.verdict == Verdict::AC;
    const check::Run* run = examination.exhibit ? &examination.exhibit->run : nullptr;
    const bool ended_early = run != nullptr && run->failure;
    if (!passed) built().workspace->require_room(false);
    const std::string messages =
        in_users_terms(ended_early && result.verdict != Verdict::TLE ? run->errors : errors);
    if (ended_early)
      examination.exhibit->watched.errors = in_users_terms(examination.exhibit->watched.errors);

    Findings found = of_the_build(result, run != nullptr ? run->test.size : 0);
    append(found, examination.findings);
    const auto line = line_in(entry_.toolchain, errors, built().build.file_name);
    found.push_back({.rank = Rank::crash, .line = line});
    for (const Message& sign : languages::signs_of_pasting(entry_.source, errors))
      found.push_back(check::noted(sign));
    found.push_back(
        {.rank = Rank::host, .doubt = doubt_about(entry_.companions, result.verdict, messages)});
    if (!passed && run != nullptr && is_past_its_numbers(run->test))
      found.push_back(
          {.rank = Rank::host, .doubt = Message("unjudged.no-longs", entry_.toolchain.name)});
    const bool never_worked =
        result.verdict == Verdict::CE || (ended_early && result.cases == 1 && !result.was_stopped);
    if (never_worked && !check::ranked(found).line) require_working_toolchain();
    // A compiler or a sanitizer may have meant that line of another file. Its own words tell which.
    for (check::Finding& one : found) {
      if (!entry_.companions.files.empty()) one.line.reset();
    }
    examination.findings = std::move(found);
    return Report(std::move(examination), origin(messages));
  }

  [[nodiscard]] bool is_past_its_numbers(const Case& test) const {
    return !entry_.toolchain.has_long_integers && problem_.brief().signature.result &&
           (needs_long_integers(test.input) || needs_long_integers(test.expected));
  }

  Findings of_the_build(const check::Result& result, std::size_t size) {
    const languages::Build& build = built().build;
    Findings found;
    // A mended copy has none of the errors that they speak of.
    if (!build.mend || result.verdict == Verdict::CE) {
      for (const Message& note : build.notes) found.push_back(check::noted(note));
    }
    const bool passed = result.verdict == Verdict::AC;
    if (const auto& executable = result.style == Style::program ? build.program : build.function) {
      const bool is_ready = passed && !result.is_of_own_case && result.style == checking_.style;
      if (is_ready && executable->before_submitting)
        found.push_back(check::noted(*executable->before_submitting, Note::Doubts::no_mark));
      if (executable->note) found.push_back(check::noted(*executable->note));
    }
    for (const languages::Caveat& caveat : build.caveats) {
      if (caveat.bears_on(result.verdict, size))
        found.push_back({.rank = caveat.rank, .doubt = caveat.text});
    }
    if (passed && checking_.host.is_slow &&
        result.peak_seconds > checking_.limits.seconds * entry_.toolchain.slowness.least) {
      found.push_back({.rank = Rank::host, .doubt = Message("unjudged.time")});
    }
    return found;
  }

  std::string in_users_terms(std::string_view messages) {
    const std::string& file = built().build.file_name;
    std::string kept = languages::in_users_terms(
        entry_.toolchain, messages, file,
        entry_.name.empty() ? file.substr(file.rfind('/') + 1) : entry_.name);
    text::replace_all(kept, languages::companions_folder, "");
    return kept;
  }

  // It keeps quiet about a failure that may yet turn out to be the host's.
  void announce(const check::Run& failure, bool is_first_case) {
    const auto& caveats = built().build.caveats;
    const auto withholds = [&](const languages::Caveat& caveat) {
      return caveat.bears_on(failure.verdict(), failure.test.size);
    };
    if (!options_.on_verdict || !failure.strays.empty() || failure.fails_as_any_would() ||
        failure.test.is_guessed || failure.may_be_wrong_only_here() ||
        is_past_its_numbers(failure.test) || built().build.may_stray_unseen ||
        std::any_of(caveats.begin(), caveats.end(), withholds)) {
      return;
    }
    if (is_first_case && failure.failure && !failure.line) {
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
      BuiltSolution control(problem_, {toolchain, *toolchain.empty_program, ""}, Style::program,
                            limits_for(problem_, toolchain), host_);
      complaint = control.build.errors;
      if (check::Runner* runner = control.program()) {
        const check::Outcome outcome = runner->run(Cases(1), [](auto&&...) { return true; })[0];
        if (!outcome.failure) return;
        complaint = outcome.answer + outcome.errors;
      }
    } catch (const languages::CompilerStopped&) {
      complaint = toolchain.program;
    }
    throw MachineError(text::error("check.broken-toolchain", toolchain.name,
                                   text::printable(text::trim(complaint), 400, true)));
  }

  const Problem& problem_;
  const Task& task_;
  const Entry& entry_;
  const Options& options_;
  Host& host_;
  check::CheckOptions checking_ = options_.checking;
  std::deque<BuiltSolution> builds_;  // for this problem, and then for any other
  bool has_tried_toolchain_ = false;
};

}  // namespace

// What to link was told from names alone, so it is added only if the program fails without it.
Report judge(const Problem& problem, const Task& task, const Entry& entry, const Options& options,
             Host& host) {
  if (problem.brief().signature.result && !entry.toolchain.takes_any_type)
    throw Error("check.no-typed-c");
  Options own = options;
  if (entry.companions != languages::Companions()) own.on_verdict = nullptr;  // it is not sure yet
  const auto with = [&](Bond least_sure) {
    Entry tried = entry;
    std::erase_if(tried.companions.files, [&](const auto& one) { return one.bond > least_sure; });
    return Judging(problem, task, tried, own, host).report();
  };
  const auto has = [&files = entry.companions.files](Bond bond) {
    return std::any_of(files.begin(), files.end(),
                       [&](const auto& one) { return one.bond == bond; });
  };
  Report report = with(Bond::included);
  // It may have compiled with the library's `read` in place of its own.
  if (report.verdict() != Verdict::AC && has(Bond::linked)) {
    Report linked = with(Bond::linked);
    if (linked.verdict() != Verdict::CE || report.verdict() == Verdict::CE)
      report = std::move(linked);
  }
  return report.verdict() == Verdict::CE && has(Bond::far) ? with(Bond::far) : report;
}

}  // namespace cardgame::judge
