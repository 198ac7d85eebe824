#include "cli/check_report.hpp"

#include <fmt/format.h>

#include <charconv>

#include "cli/layout.hpp"
#include "cli/terminal.hpp"
#include "games/explanation.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

using judge::mebibyte;
using judge::Verdict;

constexpr std::size_t most_moves_shown = 24;

// The start and the end: a compiler's first error, and a traceback's last line.
std::string excerpt(std::string_view messages) {
  std::vector<std::string_view> lines;
  for (messages = messages.substr(0, messages.find_last_not_of(" \r\n") + 1); !messages.empty();) {
    lines.push_back(messages.substr(0, messages.find('\n')));
    messages.remove_prefix(std::min(messages.size(), lines.back().size() + 1));
  }
  Table table{"l", {}};
  const RowFilter filter(lines.size(), 18);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    std::string_view line = lines[index];
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (filter.shows(table, index)) table.rows.push_back({text::printable(line, 240, true)});
  }
  return lines.empty() ? "" : "\n" + laid_out(table);
}

std::string pass_report(const judge::Report& report, Translator say) {
  const auto [seconds, memory] = report.limits;
  std::string text = wrapped(
      say("report.peaks", fmt::format("{:.2f}", report.peak_seconds), fmt::format("{:g}", seconds),
          (report.peak_memory + mebibyte - 1) / mebibyte, memory / mebibyte));
  if (2 * report.peak_seconds > seconds) text += wrapped(say("report.near-time-limit"));
  if (2 * report.peak_memory > memory) text += wrapped(say("report.near-memory-limit"));
  return text + wrapped(say("report.no-proof"));
}

std::string deal_report(const Game& game, const Checked& checked, Translator say) {
  const judge::Run& run = *checked.report->counterexample;
  std::string text = "\n" + inked(Ink::bold, say("report.deal")) + "\n";
  if (is_too_large_to_read(run.deal)) {
    text += say("report.large-deal", run.deal.size()) + "\n";
  } else if (checked.report->style == judge::Style::function) {
    text += "solution(" + argument_form(game.shape, run.deal) + ")\n";
  } else {
    text += plain_form(game.shape, run.deal);
  }
  if (!checked.saved_as.empty())
    text += say("report.saved", text::printable(checked.saved_as)) + "\n";

  Table answers{"ll", {{say("report.expected"), std::to_string(run.expected)}}};
  if (!run.cause || !run.output.empty()) {
    answers.rows.push_back({say("report.actual"), run.output.empty()
                                                      ? say("report.nothing")
                                                      : text::printable(run.output, 56)});
  }
  text += "\n" + laid_out(answers, 0);
  if (run.cause) text += wrapped(run.cause->message(say.language));
  if (!checked.report->repeats) text += wrapped(say("report.does-not-repeat"));
  return text + excerpt(checked.report->messages);
}

// What is certain of any wrong number, and the game that it should have found.
std::string answer_report(const Game& game, const judge::Run& run, Translator say) {
  std::string text;
  Score actual = 0;
  const char* const last = run.output.data() + run.output.size();
  const auto [end, fault] = std::from_chars(run.output.data(), last, actual);
  if (fault != std::errc() || end != last || actual == run.expected) {
    text = wrapped(say(run.output.empty() ? "report.no-output" : "report.not-a-number"));
  } else {
    text = wrapped(say(actual > run.expected ? "report.too-high" : "report.too-low"));
  }
  const Moves moves = game.solver.best_game(run.deal, {}).moves;
  if (moves.empty()) return text + wrapped(say("report.no-moves"));
  return text + "\n" + inked(Ink::bold, say("explain.best-game")) + "\n" +
         laid_out(game.teacher.describe(run.deal, moves, most_moves_shown, say));
}

std::string mistakes_report(const judge::Report& report, Translator say) {
  std::string text;
  for (const std::string& id : report.mistakes) {
    text += "\n" + inked(Ink::yellow, say("report.mistake", id)) + "\n";
    text += wrapped(mistake_text(id, "idea", say) + " " + mistake_text(id, "why", say), 2);
    text += wrapped(say("report.fix", mistake_text(id, "fix", say)), 2);
  }
  if (text.empty() && report.verdict == Verdict::WA) return "\n" + wrapped(say("report.no-name"));
  return text;
}

}  // namespace

bool is_too_large_to_read(const Deal& deal) { return deal.size() > 40; }

std::string full_report(const Game& game, const Checked& checked, std::uint64_t seed,
                        Translator say) {
  const judge::Report& report = *checked.report;
  const bool passed = report.verdict == Verdict::AC;
  const std::string verdict = name_of(report.verdict);
  std::string text =
      text::printable(checked.file) + ": " +
      inked(passed ? Ink::green : Ink::red, verdict + " (" + say("verdict." + verdict) + ")") +
      "\n";
  std::string how =
      say(report.style == judge::Style::program ? "report.as-program" : "report.as-function",
          report.language);
  if (report.verdict != Verdict::CE) {
    how += " " + say(passed ? "report.passed" : "report.failed", report.cases, seed);
  }
  text += wrapped(how);
  for (const Error& note : report.notes) text += wrapped(note.message(say.language));

  if (passed) return text + pass_report(report, say);
  if (!report.counterexample) return text + excerpt(report.messages);
  text += deal_report(game, checked, say);
  if (report.verdict == Verdict::WA) text += answer_report(game, *report.counterexample, say);
  return text + mistakes_report(report, say);
}

}  // namespace cardgame::cli
