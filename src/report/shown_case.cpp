#include "problem/values.hpp"
#include "report/listings.hpp"
#include "report/parts.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::check {
namespace {

constexpr std::size_t most_lines = 12;
constexpr std::size_t most_columns = 160;
constexpr std::size_t longest_in_a_row = 56;

// A user's own case is run to see all.
std::string shown_text(std::string_view text, const Result& result) {
  return result.is_of_own_case ? excerpt(text, SIZE_MAX / 4, SIZE_MAX)
                               : excerpt(text, most_lines, most_columns);
}

// A line for each argument, so that it can be read against the constraints.
std::string named_arguments(const Signature& signature, const Case& test) {
  const Json values = value_in(test.input).value_or(Json());
  std::string lines;
  for (std::size_t at = 0; at < values.size(); ++at)
    lines += signature.parameters[at].name + " = " + written(values[at]) + "\n";
  return lines;
}

Section input_section(const Brief& brief, const Result& result, const Case& test,
                      const Wording& say) {
  Section section{.title = say(result.is_of_own_case ? "report.your-deal"
                               : result.was_stopped  ? "report.stopped-deal"
                               : test.is_guessed     ? "report.guessed-deal"
                                                     : "report.deal"),
                  .paragraphs = {},
                  .topic = Topic::deal};
  const std::string input = brief.signature.result ? named_arguments(brief.signature, test)
                            : result.style == Style::program ? test.input
                                                             : "solution(" + test.arguments + ")";
  if (!test.is_too_large_to_read()) {
    section.listing = excerpt(input, SIZE_MAX / 4, SIZE_MAX);
  } else if (brief.answers_in_text) {
    section.paragraphs = {say("report.large-input", test.input.size())};
    section.listing = excerpt(input, most_lines / 2, most_columns / 2);
  } else {
    section.paragraphs = {say("report.large-deal", test.size)};
  }
  if (result.broken_limit)
    section.paragraphs.push_back(say("report.broken-limit", say(*result.broken_limit)));
  return section;
}

bool fits_a_row(std::string_view answer) {
  answer = text::trim(answer);
  return answer.size() <= longest_in_a_row && !text::contains(answer, "\n");
}

Sections answer_sections(const Brief& brief, const Report& report, const Wording& say) {
  const Run& run = report.exhibit->run;
  const bool is_printed = brief.answers_in_text && !brief.signature.result;
  std::vector<std::array<std::string, 2>> answers{{say(run.test.is_guessed ? "report.its-answer"
                                                       : is_printed        ? "report.right-output"
                                                                           : "report.expected"),
                                                   run.test.expected}};
  const char* yours = report.origin.is_sieved ? "report.sieved"
                      : is_printed            ? "report.your-output"
                                              : "report.actual";
  if (!run.failure) answers.push_back({say(yours), run.answer});
  const bool are_short = fits_a_row(run.test.expected) && (run.failure || fits_a_row(run.answer));

  Sections sections;
  Table rows{.alignment = "ll", .rows = {}, .has_header = false};
  for (auto& [label, answer] : answers) {
    if (text::trim(answer).empty()) answer = say("report.nothing");
    rows.rows.push_back({label + ":", text::printable(text::trim(answer), longest_in_a_row)});
    sections.push_back({label, {}, {}, shown_text(answer, report.result()), Topic::answers});
  }
  return are_short ? Sections{{"", {}, rows, "", Topic::answers}} : sections;
}

// What can be said of an answer that is no whole number, as a message id.
const char* odd_answer(const Run& run, Style style, std::string_view printed) {
  const std::string& answer = run.answer;
  const bool is_decimal =
      text::contains(answer, ".") && answer.find_first_not_of("-.0123456789") == answer.npos;
  if (is_decimal) return "report.decimal";
  if (style == Style::program) return answer.empty() ? "report.no-output" : "report.not-a-number";
  if (answer.empty() || answer == "None" || answer == "undefined") {
    return text::trim(printed).ends_with(run.test.expected) ? "report.prints-answer"
                                                            : "report.returns-nothing";
  }
  return answer[0] == '"' || answer[0] == '\'' ? "report.returns-text" : "report.not-a-number";
}

// Where two lone words differ is plain to see.
bool is_evident(const Message& objection, const Run& run) {
  const auto is_one_word = [](std::string_view answer) {
    return fits_a_row(answer) && text::split(answer, " \t\r\n").size() == 1;
  };
  return text::is_among(objection.id, {"differs.word", "differs.value"}) &&
         is_one_word(run.answer) && is_one_word(run.test.expected);
}

// Such as "TypeError: f is not a function". Where it was thrown waits with the cause.
std::string exception_in(std::string_view traceback) {
  std::string_view last;
  while (!traceback.empty()) {
    const std::string_view line = text::take_line(traceback);
    if (line.starts_with("Traceback (")) last = {};  // the one before it was caught
    const std::string_view name = line.substr(0, line.find(": "));
    const bool is_one =
        name.ends_with("Error") || name.ends_with("Exception") || name == "StopIteration";
    if (!line.starts_with(' ') && is_one) last = line.substr(name.rfind(' ') + 1);
  }
  return excerpt(last, 1, most_columns);
}

Section symptom_section(const Brief& brief, const Report& report, const Wording& say) {
  const Run& run = report.exhibit->run;
  const std::optional<Message>& objection = run.ruling.objection;
  Section section;
  if (report.counterexample() == nullptr || report.mended) return section;
  if (run.failure) {
    section.paragraphs = {say(run.failure->cause)};
    if (run.has(Fault::crash)) section.listing = exception_in(report.origin.messages);
  } else if (report.exhibit->is_constant) {
    section.paragraphs = {say("report.constant", run.answer)};
  } else if (objection && !is_evident(*objection, run)) {
    section.paragraphs = {say(*objection)};
  } else if (!brief.answers_in_text && !run.number()) {
    section.paragraphs = {
        say(odd_answer(run, report.result().style, report.exhibit->watched.output))};
  }
  if (!report.result().repeats && report.cause.mistakes.empty())
    section.paragraphs.push_back(say("report.does-not-repeat"));
  return section;
}

}  // namespace

Sections case_sections(const Problem& problem, const Report& report, const Wording& say) {
  const Brief& brief = problem.brief();
  const Run& run = report.exhibit->run;
  Sections sections{input_section(brief, report.result(), run.test, say)};
  append(sections, answer_sections(brief, report, say));
  sections.push_back(symptom_section(brief, report, say));
  return sections;
}

// A program's answer is shown already, and the standard error of a crash is its traceback.
Sections print_sections(const Report& report, const Wording& say) {
  const Run& shown = report.exhibit->run;
  const Outcome& watched = report.exhibit->watched;
  const Result& result = report.result();
  const bool is_only_answer = result.style == Style::program && !shown.failure &&
                              text::trim(watched.output) == text::trim(shown.answer);
  Sections sections;
  if (!is_only_answer)
    sections.push_back({say("report.printed"), {}, {}, shown_text(watched.output, result)});
  if (!shown.failure || shown.verdict() == Verdict::TLE)
    sections.push_back({say("report.printed-errors"), {}, {}, shown_text(watched.errors, result)});
  return sections;
}

}  // namespace cardgame::check
