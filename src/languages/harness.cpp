#include "languages/harness.hpp"

#include "text/strings.hpp"

namespace cardgame::languages {

std::string harness_arguments(const Shape& shape, const Deal& deal) {
  std::string lines;
  for (std::size_t field = 0; field < shape.fields.size(); ++field) {
    lines += shape.fields[field].is_list ? "list " : "number ";
    lines += join(deal.fields[field], " ") + '\n';
  }
  return lines;
}

void read_harness_answer(std::string_view written, check::Outcome& outcome) {
  constexpr std::string_view absent = "no function";
  if (written.starts_with(absent)) {
    outcome.failure = {check::Fault::no_function, Error("cause.no-function")};
    written.remove_prefix(absent.size());
  }
  outcome.answer = text::trim(written);
}

}  // namespace cardgame::languages
