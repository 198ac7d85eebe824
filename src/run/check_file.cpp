#include "run/check_file.hpp"

#include "languages/harness.hpp"
#include "run/built_solution.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::run {
namespace {

using check::Verdict;
using languages::Toolchain;

constexpr std::size_t most_source_mebibytes = 1;

const Toolchain& toolchain_of(const fs::path& file, const FileOptions& options) {
  if (options.command) return languages::any_toolchain();
  if (const Toolchain* known = languages::toolchain_for(file.extension().native())) return *known;
  throw text::error("check.unknown-language", text::printable(file.native()),
                    languages::known_extensions());
}

// Before a file is blamed for a failure that points at none of its lines, an empty program must
// work.
void require_working(const Game& game, const Toolchain& toolchain, Machine& machine) {
  std::string complaint;
  try {
    BuiltSolution control(game, toolchain, toolchain.empty_program, "", limits_for(game, toolchain),
                          machine);
    complaint = control.build.errors;
    if (check::Runner* runner = control.runners(Style::program).program) {
      const check::Outcome outcome =
          runner->run(game.dealer.examples(), [](auto&&...) { return true; })[0];
      if (!outcome.failure) return;
      complaint = outcome.answer + outcome.errors;
    }
  } catch (const languages::CompilerStopped&) {
    complaint = toolchain.program;
  }
  throw MachineError(text::error("check.broken-toolchain", toolchain.name,
                                 text::printable(text::trim(complaint), 400, true)));
}

check::Report build_and_check(const Game& game, const check::Suite& suite, const fs::path& file,
                              const Toolchain& toolchain, check::RunLimits limits,
                              const FileOptions& options, Machine& machine) {
  check::CheckOptions checking = options.checking;
  checking.confirming_deals = toolchain.confirming_deals;
  checking.style = options.forced_style.value_or(checking.style);
  check::Report report{.style = checking.style, .seed = checking.seed};
  checking.progress(check::Stage::compiling, 0, 0);
  try {
    const std::string source =
        options.command ? "" : text::decode(os::read_file(file, most_source_mebibytes));
    const std::string extension = text::lowercase(file.extension().native());
    std::deque<BuiltSolution> builds;
    const auto build_for = [&](const Game& played) {
      return (options.command
                  ? builds.emplace_back(played, std::string(text::trim(*options.command)), file,
                                        limits, machine)
                  : builds.emplace_back(played, toolchain, source, extension, limits, machine))
          .runners(options.forced_style);
    };
    check::Solution solution = build_for(game);
    solution.for_game = build_for;
    if (builds[0].build.errors.empty()) report = check::check(game, suite, solution, checking);
    if (report.verdict != Verdict::AC) builds[0].folder.require_usable(false);
    complete(report, toolchain, builds[0].build, source, text::decode_path(file.native()));
  } catch (const languages::CompilerStopped& reason) {
    report.notes.push_back(reason);
  }
  return report;
}

}  // namespace

check::Report check_file(const Game& game, const check::Suite& suite, const fs::path& file,
                         const FileOptions& options, Machine& machine) {
  os::require_plain_file(file);
  const Toolchain& toolchain = toolchain_of(file, options);
  check::RunLimits limits = limits_for(game, toolchain);
  limits.seconds = options.seconds.value_or(limits.seconds);
  if (options.megabytes) limits.memory = *options.megabytes * mebibyte;

  check::Report report = build_and_check(game, suite, file, toolchain, limits, options, machine);
  const bool never_worked =
      report.verdict == Verdict::CE ||
      (report.counterexample && report.counterexample->failure && report.cases == 1);
  if (never_worked && !report.line && !options.command) require_working(game, toolchain, machine);
  report.language = toolchain.name;
  report.limits = limits;
  return report;
}

}  // namespace cardgame::run
