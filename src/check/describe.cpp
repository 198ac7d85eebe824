#include "check/describe.hpp"

#include <fmt/format.h>

#include "games/explanation.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::check {
namespace {

constexpr std::size_t most_moves_shown = 24;

// The start and the end: a compiler's first error, and a traceback's last line.
std::string excerpt(std::string_view messages) {
  std::vector<std::string_view> lines;
  messages = messages.substr(0, messages.find_last_not_of(" \r\n") + 1);
  while (!messages.empty()) lines.push_back(text::take_line(messages));
  Table table{"l", {}};
  const RowFilter filter(lines.size(), 18);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (filter.shows(table, index))
      table.rows.push_back({text::printable(lines[index], 240, true)});
  }
  std::string kept;
  for (const auto& row : table.rows) kept += row[0] + '\n';
  return kept;
}

Section verdict_section(const Report& report, Translator say) {
  const std::string verdict = name_of(report.verdict);
  const bool passed = report.verdict == Verdict::AC;
  Section section{.title = verdict + " (" + say("verdict." + verdict) + ")",
                  .paragraphs = {},
                  .topic = passed ? Topic::pass : Topic::failure};
  auto& lines = section.paragraphs;
  if (report.verdict != Verdict::CE) {
    lines.push_back(say(report.style == Style::program ? "report.as-program" : "report.as-function",
                        report.language) +
                    " " +
                    say(passed ? "report.passed" : "report.failed", report.cases, report.seed));
  }
  for (const Error& note : report.notes) lines.push_back(note.message(say.language));
  if (!passed) return section;

  const auto [seconds, memory] = report.limits;
  lines.push_back(say("report.peaks", fmt::format("{:.2f}", report.peak_seconds),
                      fmt::format("{:g}", seconds), (report.peak_memory + mebibyte - 1) / mebibyte,
                      memory / mebibyte));
  if (2 * report.peak_seconds > seconds) lines.push_back(say("report.near-time-limit"));
  if (2 * report.peak_memory > memory) lines.push_back(say("report.near-memory-limit"));
  lines.push_back(say("report.no-proof"));
  return section;
}

Section deal_section(const Game& game, const Deal& deal, Style style, Translator say) {
  Section section{.title = say("report.deal"), .paragraphs = {}, .topic = Topic::deal};
  if (is_too_large_to_read(deal)) {
    section.paragraphs.push_back(say("report.large-deal", deal.size()));
  } else {
    section.listing = style == Style::program
                          ? plain_form(game.shape, deal)
                          : "solution(" + argument_form(game.shape, deal) + ")\n";
  }
  return section;
}

Section answers_section(const Run& run, Translator say) {
  Table table{.alignment = "ll",
              .rows = {{say("report.expected"), std::to_string(run.expected)}},
              .has_header = false};
  if (!run.failure || !run.answer.empty()) {
    table.rows.push_back({say("report.actual"), run.answer.empty()
                                                    ? say("report.nothing")
                                                    : text::printable(run.answer, 56)});
  }
  return {"", {}, table};
}

// What is certain of this failure.
Section symptom_section(const Report& report, Translator say) {
  const Run& run = *report.counterexample;
  Section section{.title = "", .paragraphs = {}, .listing = excerpt(report.messages)};
  if (run.failure) {
    section.paragraphs.push_back(run.failure->cause.message(say.language));
  } else if (const auto number = run.number()) {
    section.paragraphs.push_back(
        say(*number > run.expected ? "report.too-high" : "report.too-low"));
  } else {
    section.paragraphs.push_back(
        say(run.answer.empty() ? "report.no-output" : "report.not-a-number"));
  }
  if (!report.repeats) section.paragraphs.push_back(say("report.does-not-repeat"));
  return section;
}

Section best_game_section(const Game& game, const Deal& deal, Translator say) {
  const Moves moves = game.solver.best_game(deal, {}).moves;
  if (moves.empty()) return {"", {say("report.no-moves")}};
  return {say("explain.best-game"), {}, game.teacher.describe(deal, moves, most_moves_shown, say)};
}

}  // namespace

std::string describe(Stage stage, std::size_t done, std::size_t total, Translator say) {
  constexpr std::array ids{"stage.compiling", "stage.testing", "stage.shrinking", "stage.repeating",
                           "stage.diagnosing"};
  return say(ids[static_cast<std::size_t>(stage)], done, total);
}

std::vector<Section> describe(const Game& game, const Report& report, Translator say) {
  std::vector<Section> sections{verdict_section(report, say)};
  const auto& run = report.counterexample;
  if (!run) {
    sections[0].listing = excerpt(report.messages);
    return sections;
  }
  sections.push_back(deal_section(game, run->deal, report.style, say));
  sections.push_back(answers_section(*run, say));
  sections.push_back(symptom_section(report, say));
  const bool wrong = report.verdict == Verdict::WA;
  if (wrong && !is_too_large_to_read(run->deal)) {
    sections.push_back(best_game_section(game, run->deal, say));
  }
  for (const std::string& id : report.mistakes) {
    sections.push_back(
        {.title = say("report.mistake", id),
         .paragraphs = {mistake_text(id, "idea", say) + " " + mistake_text(id, "why", say),
                        say("report.fix", mistake_text(id, "fix", say))},
         .topic = Topic::mistake});
  }
  if (wrong && report.mistakes.empty()) sections.push_back({"", {say("report.no-name")}});
  return sections;
}

}  // namespace cardgame::check
