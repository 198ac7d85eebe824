#include "languages/novelties.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "languages/diagnostics.hpp"
#include "text/strings.hpp"

namespace cardgame::languages {
namespace {

std::string code_around(std::string_view source, std::size_t line) {
  std::string code;
  for (std::size_t number = 1; !source.empty() && number <= line + 1; ++number) {
    const std::string_view text = text::take_line(source);
    if (number + 1 >= line) code += text.substr(0, text.find("//"));
  }
  std::erase_if(code, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; });
  return code;
}

std::string_view first_error(std::string_view errors) {
  const std::size_t first = errors.find("error: ");
  return errors.substr(0, first == errors.npos ? first : errors.find("error: ", first + 1));
}

}  // namespace

void require_no_novelty(const std::vector<Novelty>& novelties, const Arguments& asking,
                        std::string_view label, const Build& build, const Submission& submission,
                        Workspace& workspace) {
  const std::size_t line = line_in({}, build.errors, build.file_name).value_or(0);
  const std::string code = code_around(submission.source, line);
  for (const Novelty& novelty : novelties) {
    if (!text::contains(first_error(build.errors), novelty.error) ||
        !text::contains(submission.source, novelty.anywhere) ||
        (!novelty.near.empty() && !text::contains_any(code, novelty.near))) {
      continue;
    }
    const ToolRun asked = workspace.run(asking);
    const std::string told = asked.output + asked.errors;
    std::array<int, 2> version{};
    const std::size_t at = told.find(label);
    if (at == told.npos ||
        std::sscanf(&told[at + label.size()], "%d.%d", &version[0], &version[1]) < 1) {
      return;
    }
    if (version >= novelty.since) continue;
    const auto shown = [](std::array<int, 2> two) { return fmt::format("{}.{}", two[0], two[1]); };
    const std::string& program = submission.tools.program;
    throw MachineError(text::error(
        submission.tools.in_browser ? "unjudged.too-old" : "check.too-old", line, novelty.name,
        program.substr(program.rfind('/') + 1), shown(novelty.since), shown(version)));
  }
}

}  // namespace cardgame::languages
