// Checks a file in a language that is not known.
#include "run/machine.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::run {
namespace {

using languages::Toolchain;

constexpr std::size_t most_command_file_mebibytes = 256;

// Empty if the shell gives the first word another meaning than a program's name.
std::string first_program(const std::string& command) {
  std::string word = command.substr(0, command.find_first_of(" \t"));
  return word.find_first_of("{=$'\"(~") != std::string::npos || word == "cd" || word == "exec"
             ? ""
             : word;
}

Toolchain toolchain_of(std::string command, const fs::path& file, Machine& machine) {
  for (const char* quoted : {"\"{}\"", "'{}'"}) text::replace_all(command, quoted, "{}");
  if (command.starts_with("./{}")) command.erase(0, 2);
  Toolchain toolchain = languages::any_toolchain();
  toolchain.program = first_program(command);
  // A language's own program is found as for that language, behind any shim.
  for (const Toolchain& known : languages::all_toolchains()) {
    if (known.program != toolchain.program) continue;
    toolchain.helper = known.helper;
    toolchain.locating = known.locating;
    toolchain.address_space = known.address_space;
  }
  if (!toolchain.program.empty()) {
    const auto found = machine.locate(toolchain);
    if (!found) throw MachineError("check.no-command", text::printable(toolchain.program));
    command.replace(0, toolchain.program.size(), text::shell_word(found->program));
  }
  toolchain.build = [=](const languages::Submission&, languages::Workspace& workspace) {
    languages::Build build{
        workspace.put("own" / file.filename(), os::read_file(file, most_command_file_mebibytes))};
    std::string filled = command;
    text::replace_all(filled, "{}", text::shell_word(build.file_name));
    build.program = languages::Executable{.command = {"/bin/sh", "-c", filled},
                                          .starts_own_file = command.starts_with("{}")};
    return build;
  };
  return toolchain;
}

}  // namespace

check::Report check_by_command(const Problem& problem, const judge::Task& task,
                               const fs::path& file, std::string_view command,
                               const judge::Options& options, Machine& machine) {
  os::require_plain_file(file);
  const Toolchain toolchain = toolchain_of(std::string(text::trim(command)), file, machine);
  const std::string extension = text::lowercase(file.extension().native());
  return judge::judge(problem, task, {toolchain, "", extension, text::decode_path(file.native())},
                      options, machine);
}

}  // namespace cardgame::run
