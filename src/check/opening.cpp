#include "check/opening.hpp"

#include <fmt/format.h>

#include <set>

namespace cardgame::check {
namespace {

std::string examples_line(const Report& report, Translator say) {
  std::vector<int> passing;
  for (std::size_t index = 0; index < report.examples.size(); ++index) {
    if (report.examples[index]) passing.push_back(static_cast<int>(index) + 1);
  }
  if (passing.size() == report.examples.size()) return say("report.all-examples");
  return passing.empty() ? say("report.no-example")
                         : say("report.some-examples", report.examples.size(), join(passing, ", "));
}

// Of a failure.
std::optional<PartialMark> marks_earned(const Game& game, const Report& report) {
  for (const PartialMark& mark : game.limits.marks) {
    if (mark.points == report.score) return mark;
  }
  return std::nullopt;
}

std::optional<Error> luck_in_marks(const Game& game, const Report& report) {
  const auto mark = marks_earned(game, report);
  if (!mark || report.passed_up_to >= mark->size) return std::nullopt;
  return text::error("report.lucky-marks", mark->size, mark->points);
}

// A browser does not measure as a judge would.
bool has_peaks(const Report& report) { return report.peak_memory > 0; }

std::vector<Error> limits_neared(const Report& report) {
  std::vector<Error> notes;
  if (!has_peaks(report)) return notes;
  if (2 * report.peak_seconds > report.limits.seconds) notes.emplace_back("report.near-time-limit");
  if (2 * report.peak_memory > report.limits.memory) notes.emplace_back("report.near-memory-limit");
  return notes;
}

std::vector<Error> remarks_on_pass(const Report& report) {
  std::vector<Error> lines = limits_neared(report);
  if (has_peaks(report)) {
    lines.insert(lines.begin(),
                 text::error("report.peaks", fmt::format("{:.2f}", report.peak_seconds),
                             fmt::format("{:g}", report.limits.seconds),
                             (report.peak_memory + mebibyte - 1) / mebibyte,
                             report.limits.memory / mebibyte));
  }
  if (!report.is_own_deal) lines.emplace_back("report.no-proof");
  return lines;
}

std::vector<Error> remarks_on_failure(const Game& game, const Report& report) {
  const auto mark = marks_earned(game, report);
  if (!mark) return {};
  return {luck_in_marks(game, report)
              .value_or(text::error("report.marks", report.passed_up_to, mark->points,
                                    report.passed_deals))};
}

}  // namespace

// The catalogue has a student's own wording under "student." and the id.
std::string words_for(Reader reader, const Error& note, Translator say) {
  const std::string id = "student." + note.id();
  const std::string own = text::translate(say.language, id, note.arguments());
  return reader == Reader::student && own != id ? own : note.message(say.language);
}

Section verdict_section(Verdict verdict, Translator say) {
  return {.title = name_of(verdict) + " (" + say("verdict." + name_of(verdict)) + ")",
          .paragraphs = {},
          .topic = verdict == Verdict::AC ? Topic::pass : Topic::failure};
}

Section opening(const Game& game, const Report& report, Translator say, Reader reader) {
  const auto words = [&](const Error& note) { return words_for(reader, note, say); };
  if (report.unjudged) return {say("page.unjudged"), {words(*report.unjudged)}};
  const bool passed = report.verdict == Verdict::AC;
  Section section = verdict_section(report.verdict, say);
  std::vector<std::string>& lines = section.paragraphs;
  if (report.verdict != Verdict::CE) {
    lines.push_back(say(report.style == Style::program ? "report.as-program" : "report.as-function",
                        report.language));
    if (!report.is_own_deal) {
      lines[0] += " " + (passed ? words(text::error("report.passed", report.cases, report.seed))
                                : examples_line(report, say));
    }
  }
  for (const Error& note : report.notes) lines.push_back(words(note));
  for (const Error& note : passed ? remarks_on_pass(report) : remarks_on_failure(game, report))
    lines.push_back(words(note));
  return section;
}

// A note on a pass tells how it might fail elsewhere. One on a failure mostly explains it.
std::vector<Error> doubts_about(const Game& game, const Report& report) {
  if (report.unjudged) return {};
  const bool passed = report.verdict == Verdict::AC;
  const std::set<std::string> on_a_failure{"note.program-passes", "note.function-passes",
                                           "note.rubbish-differs", "class.unopened",
                                           "class.earlier-mark"};
  const std::set<std::string> only_of_names{"class.text-file", "note.not-main"};
  std::vector<Error> doubts = passed ? limits_neared(report) : std::vector<Error>();
  for (const Error& note : report.notes) {
    if (passed ? !only_of_names.contains(note.id()) : on_a_failure.contains(note.id()))
      doubts.push_back(note);
  }
  if (passed) return doubts;
  if (const auto luck = luck_in_marks(game, report)) doubts.push_back(*luck);
  if (!report.repeats) doubts.emplace_back("report.does-not-repeat");
  return doubts;
}

}  // namespace cardgame::check
