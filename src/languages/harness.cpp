#include "languages/harness.hpp"

#include "text/strings.hpp"

namespace cardgame::languages {

void read_harness_answer(std::string_view written, check::Outcome& outcome) {
  constexpr std::string_view absent = "no function";
  if (written.starts_with(absent)) {
    outcome.failure = {check::Fault::no_function, Message("cause.no-function")};
    written.remove_prefix(absent.size());
  }
  outcome.answer = text::trim(written);
}

}  // namespace cardgame::languages
