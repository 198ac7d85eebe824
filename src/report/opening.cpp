#include "report/opening.hpp"

#include <fmt/format.h>

#include "text/strings.hpp"

namespace cardgame::check {
namespace {

std::string examples_line(const Result& result, Translator say) {
  if (result.examples.empty()) return "";
  std::vector<std::string> passing;
  for (std::size_t index = 0; index < result.examples.size(); ++index) {
    if (result.examples[index]) passing.push_back(std::to_string(index + 1));
  }
  if (passing.size() == result.examples.size()) return say("report.all-examples");
  return passing.empty()
             ? say("report.no-example")
             : say("report.some-examples", result.examples.size(), text::joined(passing, ", "));
}

// Of a failure.
std::optional<PartialMark> marks_earned(const Brief& brief, const Result& result) {
  for (const PartialMark& mark : brief.limits.marks) {
    if (mark.points == result.score) return mark;
  }
  return std::nullopt;
}

// What the result says of itself, after the notes.
std::vector<Note> remarks_on(const Brief& brief, const Report& report) {
  using Doubts = Note::Doubts;
  const Result& result = report.result();
  if (result.agreed_guesses) return {};
  if (result.verdict != Verdict::AC) {
    if (const auto& tests = result.fixed_tests) {
      std::vector<Note> notes{
          {Message("report.share", tests->passed, tests->all, *result.score), Doubts::no_mark}};
      if (tests->passed == tests->all)
        notes.push_back({Message("report.not-full"), Doubts::no_mark});
      if (tests->unsure > 0)
        notes.push_back({Message("report.unsure-share", tests->unsure), Doubts::any_mark});
      return notes;
    }
    const auto mark = marks_earned(brief, result);
    if (!mark) return {};
    if (result.passed_up_to < mark->size)
      return {{Message("report.lucky-marks", mark->size, mark->points), Doubts::any_mark}};
    return {{Message("report.marks", result.passed_up_to, mark->points, result.passed_cases)}};
  }
  std::vector<Note> notes;
  if (const RunLimits& limits = report.origin.limits; report.origin.is_metered) {
    notes.push_back(
        {Message("report.peaks", fmt::format("{:.2f}", result.peak_seconds),
                 fmt::format("{:g}", limits.seconds),
                 (result.peak_memory + mebibyte - 1) / mebibyte, limits.memory / mebibyte),
         Doubts::no_mark});
    if (2 * result.peak_seconds > limits.seconds)
      notes.push_back({Message("report.near-time-limit")});
    if (2 * result.peak_memory > limits.memory)
      notes.push_back({Message("report.near-memory-limit")});
  }
  if (!result.is_of_own_case) notes.push_back({Message("report.no-proof"), Doubts::no_mark});
  return notes;
}

std::vector<Note> notes_on(const Brief& brief, const Report& report) {
  std::vector<Note> notes;
  if (const auto limit = limit_of_guesses(report.result()))
    notes.push_back({*limit, Note::Doubts::no_mark});
  append(notes, report.cause.notes);
  append(notes, remarks_on(brief, report));
  return notes;
}

}  // namespace

// The catalogue has a student's own wording under "student." and the id.
std::string words_for(Reader reader, const Message& note, Translator say) {
  const std::string id = "student." + note.id;
  const std::string own = say(Error(id, note.arguments));
  return reader == Reader::student && own != id ? own : say(note);
}

Section verdict_section(Verdict verdict, Translator say) {
  return {.title = name_of(verdict) + " (" + say("verdict." + name_of(verdict)) + ")",
          .paragraphs = {},
          .topic = verdict == Verdict::AC     ? Topic::pass
                   : verdict == Verdict::DIFF ? Topic::plain
                                              : Topic::failure};
}

Section verdict_section(const Report& report, Translator say) {
  Section section = verdict_section(report.verdict(), say);
  if (report.result().had_only_samples) section.title = say("verdict.only-samples");
  if (report.result().agreed_guesses) section.title = say("verdict.no-difference");
  return section;
}

std::optional<Message> limit_of_guesses(const Result& result) {
  if (result.agreed_guesses) return Message("report.agreed", *result.agreed_guesses);
  return result.is_guess ? std::optional(Message("report.guessed")) : std::nullopt;
}

Section opening(const Brief& brief, const Report& report, Translator say, Reader reader) {
  const auto words = [&](const Message& note) { return words_for(reader, note, say); };
  if (report.cause.doubt) return {say("page.unjudged"), {words(*report.cause.doubt)}};
  const Result& result = report.result();
  Section section = verdict_section(report, say);
  std::vector<std::string>& lines = section.paragraphs;
  if (result.verdict != Verdict::CE) {
    lines.push_back(say(result.style == Style::program ? "report.as-program" : "report.as-function",
                        report.origin.language));
    if (!result.is_of_own_case) {
      lines[0] += " " + (result.verdict == Verdict::AC && !result.agreed_guesses
                             ? words(Message("report.passed", result.cases, report.origin.seed))
                             : examples_line(result, say));
      lines[0] = std::string(text::trim(lines[0]));
    }
  }
  for (const Note& note : notes_on(brief, report)) lines.push_back(words(note.text));
  return section;
}

std::string outcome_of_mend(const Report::Mended& mended, Translator say) {
  const Report& copy = *mended.report;
  const char* passes = copy.result().is_of_own_case ? "mend.passes-own" : "mend.passes";
  const char* id = copy.cause.doubt                ? "mend.unjudged"
                   : copy.verdict() == Verdict::AC ? passes
                                                   : "mend.fails";
  return say(id, say(mended.how), verdict_section(copy.verdict(), say).title);
}

std::vector<Message> doubts_about(const Brief& brief, const Report& report) {
  if (report.cause.doubt) return {};
  const auto least =
      report.verdict() == Verdict::AC ? Note::Doubts::a_pass : Note::Doubts::any_mark;
  std::vector<Message> doubts;
  for (const Note& note : notes_on(brief, report)) {
    if (note.doubts >= least) doubts.push_back(note.text);
  }
  if (const auto agreed = report.result().agreed_guesses; agreed && *agreed < few_guesses)
    doubts.emplace_back("class.few-guesses");
  if (!report.result().repeats) doubts.emplace_back("report.does-not-repeat");
  return doubts;
}

}  // namespace cardgame::check
