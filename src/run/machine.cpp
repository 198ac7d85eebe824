#include "run/machine.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::run {

std::optional<languages::Installation> Machine::locate(const languages::Toolchain& toolchain) {
  const std::lock_guard lock(mutex_);
  if (located_.contains(toolchain.program)) return located_.at(toolchain.program);
  fs::path program = os::find_program(toolchain.program);
  const fs::path helper = toolchain.helper.empty() ? program : os::find_program(toolchain.helper);
  if (program.empty() || helper.empty()) return std::nullopt;

  std::vector<std::string> folders;
  if (!toolchain.locating.empty()) {
    Arguments asking = toolchain.locating;
    asking.insert(asking.begin(), program);
    const os::ToolResult asked = os::run_tool(asking);
    for (std::string_view rest = asked.output; !rest.empty();) {
      const std::string_view line = text::take_line(rest);
      std::error_code fault;
      if (line.starts_with('/') && fs::exists(line, fault)) folders.emplace_back(line);
    }
    if (!asked.succeeded || folders.empty()) {
      throw MachineError(text::error("check.cannot-start", program.native(),
                                     text::printable(text::trim(asked.output), 400, true)));
    }
    program = folders.front();
    folders.erase(folders.begin());
  }
  return located_[toolchain.program] = {
             program, fs::canonical(program), folders,
             toolchain.helper.empty() ? "" : fs::canonical(helper).native()};
}

std::vector<fs::path> paths_of(const languages::Toolchain& toolchain,
                               const languages::Installation& tools) {
  std::vector<fs::path> paths;
  const auto add = [&](const auto& more) { paths.insert(paths.end(), more.begin(), more.end()); };
  if (!tools.program.empty()) add(paths_for_tool(tools.program));
  if (tools.real_program != tools.program) add(paths_for_tool(tools.real_program));
  if (!tools.helper.empty()) add(paths_for_tool(tools.helper));
  add(tools.folders);
  for (const std::string_view pattern : toolchain.system_files)
    add(paths_matching(std::string(pattern)));
  return paths;
}

}  // namespace cardgame::run
