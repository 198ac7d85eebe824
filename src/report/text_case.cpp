// A case whose input and answers are text of any length.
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

}  // namespace

std::vector<Section> text_case_sections(const Run& run, bool is_own, Translator say) {
  const Case& test = run.test;
  Section input{.title = say(is_own ? "report.your-deal" : "report.deal"),
                .paragraphs = {},
                .topic = Topic::deal};
  if (!is_own)
    input.paragraphs.push_back(
        say(test.is_shrunk ? "report.shrunk-from" : "report.from", say(*test.origin)));
  if (test.is_too_large_to_read()) {
    input.paragraphs.push_back(say("report.large-input", test.input.size()));
    input.listing = excerpt(test.input, most_lines / 3, most_columns / 2);
  } else {
    input.listing = excerpt(test.input, SIZE_MAX / 4, SIZE_MAX);
  }
  std::vector<Section> sections{
      input, output_section(say("report.right-output"), test.expected, is_own, say)};
  if (!run.failure)
    sections.push_back(output_section(say("report.your-output"), run.answer, is_own, say));
  if (run.ruling.objection && !run.ruling.accepts)
    sections.push_back({"", {say(*run.ruling.objection)}});
  return sections;
}

}  // namespace cardgame::check
