#include "report/opening.hpp"

#include <fmt/format.h>

#include "text/strings.hpp"
#include "text/unicode.hpp"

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

std::vector<Note> marks_of_failure(const Brief& brief, const Result& result) {
  using Doubts = Note::Doubts;
  if (const auto& tests = result.fixed_tests) {
    std::vector<Note> notes{{Message("report.share", *result.score), Doubts::no_mark}};
    if (tests->passed == tests->all)
      notes = {{Message("report.not-full", *result.score), Doubts::no_mark}};
    if (tests->unsure > 0)
      notes.push_back({Message("report.unsure-share", tests->unsure), Doubts::any_mark});
    return notes;
  }
  const auto mark = marks_earned(brief, result);
  if (!mark) return {};
  if (result.passed_up_to < mark->size)
    return {{Message("report.lucky-marks", mark->size, mark->points), Doubts::any_mark}};
  return {{Message("report.marks", mark->size, mark->points)}};
}

std::vector<Note> peaks_of_pass(const Report& report) {
  using Doubts = Note::Doubts;
  const Result& result = report.result();
  const RunLimits& limits = report.origin.limits;
  const bool is_metered = report.origin.is_metered;
  std::vector<Note> notes{
      {Message(is_metered ? "report.time" : "report.browser-time",
               fmt::format("{:.2f}", result.peak_seconds), fmt::format("{:g}", limits.seconds)),
       Doubts::no_mark},
      {Message(is_metered                ? "report.memory"
               : result.peak_memory == 0 ? "report.no-memory"
                                         : "report.browser-memory",
               (result.peak_memory + mebibyte - 1) / mebibyte, limits.memory / mebibyte),
       Doubts::no_mark}};
  if (is_metered && 2 * result.peak_seconds > limits.seconds)
    notes.push_back({Message("report.near-time-limit")});
  if (is_metered && 2 * result.peak_memory > limits.memory)
    notes.push_back({Message("report.near-memory-limit")});
  return notes;
}

// What the result says of itself.
std::vector<Note> remarks_on(const Brief& brief, const Report& report) {
  if (report.result().agreed_guesses) return {};
  return report.result().verdict == Verdict::AC ? peaks_of_pass(report)
                                                : marks_of_failure(brief, report.result());
}

std::string count_of_tests(const Result& result, Translator say) {
  if (result.verdict == Verdict::AC) return say("report.passed", result.cases);
  return result.cases == 1 ? say("report.failed-first")
                           : say("report.passed-before", result.cases - 1);
}

}  // namespace

// The catalogue has a student's own wording under "student." and the id.
std::string words_for(Reader reader, const Message& note, Translator say) {
  return reader == Reader::student ? say(note, {"student." + note.id}) : say(note);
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

Section opening(const Report& report, Translator say, Reader reader) {
  if (const auto& doubt = report.cause.doubt)
    return {say("page.unjudged"), {words_for(reader, *doubt, say)}};
  Section section = verdict_section(report, say);
  if (const auto limit = limit_of_guesses(report.result())) section.paragraphs = {say(*limit)};
  return section;
}

Section notes_section(const Report& report, Translator say, Reader reader) {
  Section section{.title = "", .paragraphs = {}, .topic = Topic::notes};
  for (const Note& note : report.cause.notes) {
    if (!report.cause.doubt) section.paragraphs.push_back(words_for(reader, note.text, say));
  }
  return section;
}

Section facts_section(const Brief& brief, const Report& report, Translator say) {
  const Result& result = report.result();
  if (report.cause.doubt || result.verdict == Verdict::CE) return {};
  const bool passed = result.verdict == Verdict::AC;
  std::vector<std::string> facts;
  // After a mended copy's failure, the file's own count would be taken for the copy's.
  const bool is_counted = !result.is_of_own_case && &report.shown() == &report;
  if (is_counted && !result.agreed_guesses) facts = {count_of_tests(result, say)};
  if (is_counted && !passed) facts.push_back(examples_line(result, say));
  // The marks by size are those of the judge that runs programs.
  if (passed || brief.limits.marks_by_share || report.origin.judges_style == Style::program) {
    for (const Note& note : remarks_on(brief, report)) facts.push_back(say(note.text));
  }
  if (passed && !result.is_of_own_case && !result.agreed_guesses)
    facts.push_back(say("report.no-proof"));
  facts.push_back(say(std::string("report.as-") + name_of(result.style), report.origin.language));
  std::erase(facts, "");
  return {.title = "", .paragraphs = {text::joined(facts, " ")}, .topic = Topic::facts};
}

std::string outcome_of_mend(const Report::Mended& mended, Translator say) {
  const Report& copy = *mended.report;
  const Run* own = copy.result().is_of_own_case ? copy.counterexample() : nullptr;
  if (own != nullptr && !own->failure && !copy.cause.doubt)
    return say("mend.fails-own", say(mended.how), text::printable(text::trim(own->answer), 40));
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
  std::vector<Note> notes = report.cause.notes;
  append(notes, remarks_on(brief, report));
  for (const Note& note : notes) {
    if (note.doubts >= least) doubts.push_back(note.text);
  }
  if (const auto agreed = report.result().agreed_guesses; agreed && *agreed < few_guesses)
    doubts.emplace_back("class.few-guesses");
  if (!report.result().repeats) doubts.emplace_back("report.does-not-repeat");
  return doubts;
}

}  // namespace cardgame::check
