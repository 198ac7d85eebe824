#include "languages/harness.hpp"

#include "text/strings.hpp"

namespace cardgame::languages {

std::string harness_arguments(std::string_view written) {
  std::string lines;
  while (!written.empty()) {
    const bool is_list = written[0] == '[';
    const std::size_t end = std::min(written.find(is_list ? ']' : ','), written.size());
    lines.append(is_list ? "list " : "number ").append(written.substr(0, end)) += '\n';
    written.remove_prefix(std::min(written.find_first_not_of("], ", end), written.size()));
  }
  std::erase_if(lines, [](char sign) { return sign == '[' || sign == ','; });
  return lines;
}

void read_harness_answer(std::string_view written, check::Outcome& outcome) {
  constexpr std::string_view absent = "no function";
  if (written.starts_with(absent)) {
    outcome.failure = {check::Fault::no_function, Message("cause.no-function")};
    written.remove_prefix(absent.size());
  }
  outcome.answer = text::trim(written);
}

}  // namespace cardgame::languages
