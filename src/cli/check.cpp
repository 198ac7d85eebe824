#include <algorithm>

#include "cli/check_files.hpp"
#include "cli/check_report.hpp"
#include "cli/terminal.hpp"
#include "games/cores.hpp"
#include "judge/suite.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

constexpr const char* default_save_folder = "cardgame-counterexamples";

judge::CheckOptions options_of(const Call& call) {
  call.refuse_together("json", "csv");
  judge::CheckOptions options;
  options.seed = call.seed().value_or(1);
  options.jobs = call.number("jobs", 1, 256).value_or(usable_cores());
  options.seconds = call.seconds("time-limit");
  options.megabytes = call.number("memory-limit", 1, 1 << 20);
  options.command = call.text("command");
  if (call.has("style")) {
    const bool function = call.choice("style", {"program", "function"}) == "function";
    if (function && options.command)
      throw text::error("usage.together", "command", "style function");
    options.style = function ? judge::Style::function : judge::Style::program;
  }
  if (options.command && options.command->find("{}") == std::string::npos) {
    throw Error("check.no-placeholder");
  }
  options.suite = judge::make_suite(call.game(), options.seed, call.number("cases", 1, 100'000),
                                    own_deals(call));
  return options;
}

// Someone who checks one file has probably written it. A class's files need a decision.
judge::Sandbox choose_sandbox(const Call& call, std::size_t files) {
  if (call.has("no-sandbox")) return {};
  try {
    return judge::Sandbox::probe();
  } catch (const judge::MachineError& error) {
    const std::string reason = error.message(call.say.language);
    if (files > 1) throw judge::MachineError(text::error("check.needs-sandbox", reason));
    complain(call.say("input.warning", call.say("check.without-sandbox", reason)));
    return {};
  }
}

// A counterexample that cannot be saved is still reported.
ExitCode save(const Call& call, Checked& checked) {
  const auto& run = checked.report->counterexample;
  if (!run) return done;
  const bool needs_file = is_too_large_to_read(run->deal) && !call.has("json");
  if (!call.has("save") && !needs_file) return done;
  try {
    checked.saved_as = save_counterexample(call.game(), *run, checked.file,
                                           call.text("save").value_or(default_save_folder));
    return done;
  } catch (const Error& error) {
    complain(error.message(call.say.language));
    return machine_fell_short;
  }
}

ExitCode check_one(const Call& call, judge::CheckOptions& options, Checked& checked,
                   const std::string& label) {
  try {
    StatusLine status;
    options.progress = [&](const char* stage, std::size_t count, std::size_t total) {
      status.show([&] { return call.say(stage, count, total) + "  " + label; });
    };
    checked.report = judge::check(call.game(), checked.file, options);
  } catch (const Error& error) {
    checked.error = error.message(call.say.language);
    complain(checked.error);
    return dynamic_cast<const judge::MachineError*>(&error) != nullptr ? machine_fell_short
                                                                       : bad_call;
  }
  return std::max(save(call, checked),
                  checked.report->verdict == judge::Verdict::AC ? done : negative_finding);
}

ExitCode check(const Call& call) {
  const Game& game = call.game();
  judge::CheckOptions options = options_of(call);
  const std::vector<std::string> files = solution_files(call);
  const bool alone = files.size() == 1 && files[0] == call.operands()[0];
  if (const auto folder = call.text("save")) judge::make_folder(*folder);
  options.sandbox = choose_sandbox(call, files.size());
  judge::catch_interrupts();

  ExitCode worst = done;
  std::vector<Checked> all;
  for (const std::string& file : files) {
    Checked& checked = all.emplace_back(Checked{file});
    const std::string place =
        "(" + std::to_string(all.size()) + "/" + std::to_string(files.size()) + ") ";
    worst = std::max(
        worst, check_one(call, options, checked, (alone ? "" : place) + text::printable(file)));
    if (alone && !checked.report) return worst;
    if (call.has("json")) print(json_line(game, checked, options.seed, call.say));
    if (call.has("csv"))
      print((all.size() == 1 ? csv_header() : "") + csv_line(game, checked, options.seed));
    flush();
  }
  if (call.has("json") || call.has("csv")) return worst;
  print(alone ? full_report(game, all[0], options.seed, call.say)
              : summary_table(game, all, call.say));
  return worst;
}

}  // namespace

Command check_command() {
  return {"check",
          "SOLUTION...",
          1,
          SIZE_MAX,
          {{"command", "CMD"},
           {"seed", "S"},
           {"cases", "K"},
           {"tests", "DIR"},
           {"save", "DIR"},
           {"style", "program|function"},
           {"time-limit", "SECONDS"},
           {"memory-limit", "MB"},
           {"jobs", "N"},
           {"no-sandbox"},
           {"json"},
           {"csv"}},
          "cardgame check 10835 solution.py",
          check};
}

}  // namespace cardgame::cli
