#include "languages/diagnostics.hpp"

#include <cstdlib>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::languages {
namespace {

// After the file's name comes `:12`, or `", line 12`. Java leaves out the folder.
std::size_t line_number(std::string_view line, const std::string& built_name) {
  const std::string name = built_name.substr(built_name.rfind('/') + 1);
  for (const char* mark : {":", "\", line "}) {
    const std::size_t at = line.find(name + mark);
    if (at != line.npos)
      return std::strtoul(std::string(line.substr(at + (name + mark).size(), 9)).c_str(), nullptr,
                          10);
  }
  return 0;
}

}  // namespace

std::optional<std::size_t> line_in(const Toolchain& toolchain, std::string_view messages,
                                   const std::string& built_name) {
  std::optional<std::size_t> found;
  while (!messages.empty() && (!found || toolchain.signs.innermost_frame_is_last)) {
    const std::string_view line = text::take_line(messages);
    if (text::contains_any(line, {": warning: ", ": note: ", "included from", "Warning: "}))
      continue;
    if (const std::size_t number = line_number(line, built_name)) found = number;
  }
  return found;
}

std::vector<check::Remark> warnings_in(std::string_view messages, const std::string& built_name) {
  using Kind = check::Remark::Kind;
  std::vector<check::Remark> remarks;
  while (!messages.empty() && remarks.size() < most_remarks) {
    const std::string_view line = text::take_line(messages);
    const std::size_t number = line_number(line, built_name);
    if (number == 0 || (!remarks.empty() && remarks.back().line == number)) continue;
    if (text::contains(line, "[-Wreturn-type]")) remarks.push_back({Kind::no_return, number});
    if (text::contains(line, "[-Wuninitialized]")) remarks.push_back({Kind::unset, number});
    if (text::contains_any(line, {"*’, but argument", "*', but argument", "*' but the argument"}) &&
        text::contains_any(line, {"int *", "int*"}) &&
        text::contains_any(line, {"type ‘int’", "type 'int'"})) {
      remarks.push_back({Kind::no_address, number});
    }
  }
  return remarks;
}

std::string missing_package_in(const Toolchain& toolchain, std::string_view errors) {
  for (const std::string_view phrase : toolchain.signs.missing_package) {
    // A name with a dot or a slash is a part of a package that is there, or the user's own file.
    const std::string_view name = text::between(errors, phrase, "'");
    if (!name.empty() && name.find_first_of("./") == name.npos) return text::printable(name, 60);
  }
  return "";
}

std::string missing_file_in(const Toolchain& toolchain, std::string_view errors) {
  for (const auto& [opener, closer] : toolchain.signs.missing_file) {
    const std::string_view name = text::between(errors, opener, closer);
    if (!name.empty()) return std::string(name);
  }
  return "";
}

std::optional<check::Stray> stray_in(const Toolchain& toolchain, std::string_view errors,
                                     const std::string& built_name) {
  const bool is_freed = text::contains_any(errors, toolchain.signs.use_after_free);
  if (!is_freed && !text::contains_any(errors, toolchain.signs.out_of_bounds)) return std::nullopt;
  return check::Stray{line_in(toolchain, errors, built_name).value_or(0),
                      std::string(text::between(errors, "runtime error: index ", " ")),
                      std::string(text::between(errors, "out of bounds for type '", "'")),
                      is_freed};
}

std::vector<check::Overflow> take_overflows(std::string& errors, const std::string& built_name) {
  constexpr std::string_view sign = "runtime error: signed integer overflow: ";
  std::vector<check::Overflow> overflows;
  if (!text::contains(errors, sign)) return overflows;
  std::string kept;
  for (std::string_view rest = errors; !rest.empty();) {
    const std::string_view line = text::take_line(rest);
    if (text::contains(line, sign)) {
      overflows.push_back({line_number(line, built_name),
                           text::printable(text::between(line, sign, " cannot be"), 100),
                           text::printable(text::between(line, "in type '", "'"), 40)});
    } else {
      kept.append(line) += '\n';
    }
  }
  errors = kept;
  return overflows;
}

std::optional<check::Fault> fault_in(const Toolchain& toolchain, std::string_view errors) {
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
