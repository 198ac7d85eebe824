#include "judge/prepare.hpp"

#include <algorithm>

#include "judge/languages/style.hpp"
#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

// Baekjoon's limits for 10835.
constexpr double base_seconds = 1;
constexpr std::int64_t base_megabytes = 256;
constexpr std::size_t most_source_mebibytes = 1;

RunLimits limits_for(const Allowance& allowance, const CheckOptions& options) {
  return {options.seconds.value_or(base_seconds * allowance.time_factor + allowance.extra_seconds),
          mebibyte * options.megabytes.value_or(base_megabytes * allowance.memory_factor +
                                                allowance.extra_megabytes)};
}

std::string shell_quoted(std::string word) {
  text::replace_all(word, "'", "'\\''");
  return "'" + word + "'";
}

Prepared prepare_command(const Game& game, const fs::path& file, const CheckOptions& options) {
  std::string command(text::trim(*options.command));
  for (const char* quoted : {"\"{}\"", "'{}'"}) text::replace_all(command, quoted, "{}");
  if (command.starts_with("./{}")) command.erase(0, 2);

  // The sandbox must show the first word's program, unless the shell gives it another meaning.
  std::vector<fs::path> tools;
  const std::string program = command.substr(0, command.find_first_of(" \t"));
  if (program.find_first_of("{=$'\"(~") == std::string::npos && program != "cd" &&
      program != "exec") {
    tools = locate(program);
    if (tools.empty())
      throw MachineError(text::error("check.no-command", text::printable(program)));
    command.replace(0, program.size(), shell_quoted(tools[0]));
  }

  Prepared prepared{"--command", std::make_unique<Box>(options.sandbox, tools), {}};
  const fs::path copy = prepared.box->outside(file.filename());
  write_file(copy, read_file(file, base_megabytes));
  fs::permissions(copy, fs::perms::owner_all);
  const std::string inside = prepared.box->inside(file.filename());
  text::replace_all(command, "{}", shell_quoted(inside));
  prepared.programs.push_back({game,
                               {.command = {"/bin/sh", "-c", command}, .file_name = inside},
                               Style::program,
                               limits_for({}, options)});
  return prepared;
}

Build build(const Toolchain& toolchain, const Workshop& shop) {
  try {
    return toolchain.build(shop);
  } catch (const CompilerStopped& reason) {
    return {.command = {}, .notes = {reason}};
  }
}

}  // namespace

Prepared prepare(const Game& game, const fs::path& file, const CheckOptions& options) {
  std::error_code fault;
  if (!fs::is_regular_file(file, fault)) {
    throw text::error("system.cannot-read", text::printable(file.native()),
                      reason_for(fault ? fault.value() : EINVAL));
  }
  if (options.command) return prepare_command(game, file, options);

  const Toolchain* toolchain = toolchain_for(file);
  if (toolchain == nullptr) {
    throw text::error("check.unknown-language", text::printable(file.native()), known_extensions());
  }
  const std::string source = text::decode(read_file(file, most_source_mebibytes));
  const std::vector<fs::path> tools = locate(toolchain->program);
  if (tools.empty()) {
    throw MachineError(
        text::error("check.no-toolchain", toolchain->name, toolchain->program, toolchain->package));
  }

  options.progress("stage.compiling", 0, 0);
  Prepared prepared{
      std::string(toolchain->name), std::make_unique<Box>(options.sandbox, tools), {}};
  const std::string code = without_comments(source, toolchain->line_comment);
  const RunLimits limits = limits_for(toolchain->allowance, options);
  Worker compiler(*prepared.box, true);
  for (const Style style :
       options.style ? std::vector{*options.style} : likely_styles(code, *toolchain, game.shape)) {
    const Workshop shop{*prepared.box, tools, game.shape,    source,
                        code,          style, limits.memory, compiler};
    prepared.programs.push_back(
        {game, build(*toolchain, shop), style, limits, toolchain->confirming_deals});
  }
  return prepared;
}

std::string in_users_terms(const std::string& messages, const Box& box, const Build& build,
                           const fs::path& file) {
  std::string kept;
  for (std::string_view rest = messages; !rest.empty();) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    const bool frame = text::trim(line).starts_with("at ") || line.starts_with("In file included");
    if (frame && text::contains_any(line, {"harness", "Harness", "reflect.", "node:internal"}))
      continue;
    kept += line;
  }
  if (build.file_name.empty()) return kept;
  // Through a marker, because the user's name may contain the box's.
  text::replace_all(kept, build.file_name, "\x01");
  text::replace_all(kept, "(" + fs::path(build.file_name).filename().native() + ":", "(\x01:");
  text::replace_all(kept, box.inside(), "");
  text::replace_all(kept, "\x01", file.native());
  return kept;
}

}  // namespace cardgame::judge
