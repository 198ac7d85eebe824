#include "languages/harness.hpp"

#include <algorithm>
#include <cstdlib>

#include "text/json.hpp"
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

std::vector<check::Variable> read_variables(std::string_view json) {
  std::vector<check::Variable> variables;
  try {
    for (const Json& entry : json.empty() ? Json::array() : Json::parse(json)) {
      check::Variable& variable = variables.emplace_back(check::Variable{entry.at(0), "", {}});
      if (entry.at(1).is_string()) {
        entry.at(1).get_to(variable.text);
      } else {
        entry.at(1).get_to(variable.rows);
      }
    }
  } catch (const Json::exception&) {  // the solution may have written that file itself
    return {};
  }
  return variables;
}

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

std::vector<check::Warning> warnings_in(std::string_view messages, const std::string& built_name) {
  std::vector<check::Warning> warnings;
  while (!messages.empty() && warnings.size() < 3) {
    const std::string_view line = text::take_line(messages);
    const std::size_t number = line_number(line, built_name);
    const std::string kind(text::between(line, "[-W", "]"));
    const bool is_new = warnings.empty() || warnings.back().line != number;
    if (number > 0 && is_new &&
        (kind == "return-type" || kind == "uninitialized" || kind == "shared-rows")) {
      warnings.push_back({number, Error("warning." + kind)});
    }
  }
  return warnings;
}

std::optional<check::Fault> fault_in(const Toolchain& toolchain, std::string_view errors) {
  for (const std::string_view phrase : toolchain.signs.missing_package) {
    // A name with a dot or a slash is a part of a package that is there, or the user's own file.
    const std::string_view name = text::between(errors, phrase, "'");
    if (name.empty() || name.find_first_of("./") != name.npos) continue;
    throw MachineError(text::error("check.no-package", text::printable(name, 60), toolchain.name));
  }
  if (text::contains_any(errors, toolchain.signs.out_of_bounds)) return check::Fault::out_of_bounds;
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

void complete(check::Report& report, const Toolchain& toolchain, const Build& build,
              std::string_view source, const std::string& users_name) {
  report.notes.insert(report.notes.begin(), build.notes.begin(), build.notes.end());
  report.source = source;
  if (report.verdict == check::Verdict::AC) return;
  // A sanitizer's own pages of addresses would only frighten: its line and its cause are shown.
  const auto& run = report.counterexample;
  const bool crashed = run && run->failure && !run->has(check::Fault::out_of_bounds);
  report.messages =
      in_users_terms(toolchain, crashed ? run->errors : build.errors, build.file_name, users_name);
  if (!build.errors.empty()) report.line = line_in(toolchain, build.errors, build.file_name);
  if (run) report.warnings = build.warnings;
  if (!report.line && !report.warnings.empty()) report.line = report.warnings[0].line;
}

}  // namespace cardgame::languages
