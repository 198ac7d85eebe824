#include "languages/harness.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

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

std::optional<check::Fault> fault_in(const Toolchain& toolchain, std::string_view errors) {
  for (const std::string_view phrase : toolchain.signs.missing_package) {
    // A name with a dot or a slash is a part of a package that is there, or the user's own file.
    const std::string_view name = text::between(errors, phrase, "'");
    if (name.empty() || name.find_first_of("./") != name.npos) continue;
    throw MachineError(text::error("check.no-package", text::printable(name, 60), toolchain.name));
  }
  if (text::contains_any(errors, toolchain.signs.stack_overflow)) return check::Fault::stack;
  if (text::contains_any(errors, toolchain.signs.out_of_memory)) return check::Fault::memory;
  return std::nullopt;
}

std::string in_users_terms(const Toolchain& toolchain, std::string_view messages,
                           const std::string& built_name, const std::string& users_name) {
  std::string kept;
  while (!messages.empty()) {
    const std::string_view line = text::take_line(messages);
    if (!text::contains_any(line, toolchain.signs.harness_lines)) kept.append(line) += '\n';
  }
  const std::size_t folder = built_name.rfind('/') + 1;
  // Through a marker, because the user's name may contain the built one.
  text::replace_all(kept, built_name, "\x01");
  text::replace_all(kept, "(" + built_name.substr(folder) + ":", "(\x01:");
  text::replace_all(kept, built_name.substr(0, folder), "");
  text::replace_all(kept, "\x01", users_name);
  return kept;
}

}  // namespace cardgame::languages
