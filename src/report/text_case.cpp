// A case whose input and answers are text of any length.
#include "problem/values.hpp"
#include "report/listings.hpp"
#include "text/strings.hpp"

namespace cardgame::check {
namespace {

constexpr std::size_t most_lines = 18;
constexpr std::size_t most_columns = 160;

Section output_section(std::string title, std::string_view output, bool is_whole, Translator say) {
  if (text::trim(output).empty()) return {std::move(title), {say("report.nothing")}};
  return {.title = std::move(title),
          .paragraphs = {},
          .listing = is_whole ? excerpt(output, SIZE_MAX / 4, SIZE_MAX)
                              : excerpt(output, most_lines, most_columns)};
}

// A line for each argument, so that it can be read against the constraints.
std::string named_arguments(const Signature& signature, const Case& test) {
  const Json values = value_in(test.input).value_or(Json());
  std::string lines;
  for (std::size_t at = 0; at < values.size(); ++at)
    lines += signature.parameters[at].name + " = " + written(values[at]) + "\n";
  return lines;
}

}  // namespace

std::vector<Section> text_case_sections(const Signature& signature, const Run& run, bool is_own,
                                        Translator say) {
  const Case& test = run.test;
  const bool is_call = signature.result.has_value();
  const std::string shown = is_call ? named_arguments(signature, test) : test.input;
  Section input{.title = say(is_own            ? "report.your-deal"
                             : test.is_guessed ? "report.guessed-deal"
                                               : "report.deal"),
                .paragraphs = {},
                .topic = Topic::deal};
  if (!is_own && !test.is_guessed)
    input.paragraphs.push_back(
        say(test.is_shrunk ? "report.shrunk-from" : "report.from", say(*test.origin)));
  if (test.is_too_large_to_read()) {
    input.paragraphs.push_back(say("report.large-input", test.input.size()));
    input.listing = excerpt(shown, most_lines / 3, most_columns / 2);
  } else {
    input.listing = excerpt(shown, SIZE_MAX / 4, SIZE_MAX);
  }
  std::vector<Section> sections{input, output_section(say(test.is_guessed ? "report.its-answer"
                                                          : is_call       ? "report.right-result"
                                                                          : "report.right-output"),
                                                      test.expected, is_own, say)};
  if (!run.failure)
    sections.push_back(output_section(say(is_call ? "report.your-result" : "report.your-output"),
                                      run.answer, is_own, say));
  if (run.ruling.objection && !run.ruling.accepts)
    sections.push_back({"", {say(*run.ruling.objection)}});
  return sections;
}

}  // namespace cardgame::check
