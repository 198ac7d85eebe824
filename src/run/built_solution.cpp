#include "run/built_solution.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::run {
namespace {

using languages::Installation;
using languages::Toolchain;

constexpr int compile_seconds = 30;
constexpr std::int64_t compile_memory = 2048 * mebibyte;
constexpr std::int64_t compile_file_size = 256 * mebibyte;
constexpr std::size_t most_command_file_mebibytes = 256;

class SandboxedWorkspace : public languages::Workspace {
 public:
  SandboxedWorkspace(SolutionFolder& folder, Pool& pool)
      : folder_(folder), pool_(pool), worker_(folder, true) {}

  [[nodiscard]] std::string path(const std::string& name) const override {
    return folder_.inside(name);
  }

  std::string put(const std::string& name, std::string_view bytes) override {
    os::write_file(folder_.outside(name), bytes);
    return path(name);
  }

  std::string first_page(const std::string& name) override {
    std::string page(4096, '\0');
    os::open_source(folder_.outside(name))(page);
    return page;
  }

  languages::ToolRun run(const Arguments& arguments) override {
    const Pool::Slot slot = pool_.take();
    const JobResult result = worker_.run({.arguments = arguments,
                                          .files = {{input_file, ""}},
                                          .seconds = compile_seconds,
                                          .memory = compile_memory,
                                          .stack = compile_memory,
                                          .file_size = compile_file_size});
    if (result.ending == Ending::not_started) {
      throw MachineError(
          text::error("check.cannot-start", arguments[0], os::reason_for(result.code)));
    }
    if (!result.succeeded()) require_resources(result.errors);
    if (result.ending != Ending::exited) {
      throw languages::CompilerStopped(
          text::error("check.compiler-stopped", compile_seconds, compile_memory / mebibyte));
    }
    return {result.succeeded(), result.output, result.errors};
  }

 private:
  // A compiler that runs out of room removes its output, so only its words tell.
  void require_resources(std::string_view errors) const {
    if (text::contains_any(errors, {"No space left on device", "Disk quota exceeded"}))
      folder_.fail_as_full();
    for (const char* sign : {"Killed signal terminated", "virtual memory exhausted",
                             "out of memory allocating", "Resource temporarily unavailable"}) {
      if (text::contains(errors, sign))
        throw MachineError(text::error("check.compiler-starved", sign));
    }
  }

  SolutionFolder& folder_;
  Pool& pool_;
  Worker worker_;
};

Installation installation_of(const Toolchain& toolchain, Machine& machine) {
  if (const auto found = machine.locate(toolchain)) return *found;
  throw MachineError(
      text::error("check.no-toolchain", toolchain.name, toolchain.program, toolchain.package));
}

// Empty if the shell gives the first word another meaning than a program's name.
std::string first_program(const std::string& command) {
  std::string word = command.substr(0, command.find_first_of(" \t"));
  return word.find_first_of("{=$'\"(~") != std::string::npos || word == "cd" || word == "exec"
             ? ""
             : word;
}

// A language's own program is found as for that language, behind any shim.
Installation installation_of(const std::string& command, Machine& machine) {
  Toolchain wanted{.name = "", .program = first_program(command)};
  if (wanted.program.empty()) return {};
  for (const Toolchain& known : languages::all_toolchains()) {
    if (known.program == wanted.program) wanted = known;
  }
  if (const auto found = machine.locate(wanted)) return *found;
  throw MachineError(text::error("check.no-command", text::printable(wanted.program)));
}

}  // namespace

BuiltSolution::BuiltSolution(const Game& game, const Toolchain& toolchain, std::string_view source,
                             const std::string& extension, check::RunLimits limits,
                             Machine& machine)
    : folder(machine.sandbox, paths_of(toolchain, installation_of(toolchain, machine))),
      needs_no_main_(toolchain.needs_no_main) {
  SandboxedWorkspace workspace(folder, machine.pool);
  build = toolchain.build(
      {game.shape, source, extension, limits.memory, installation_of(toolchain, machine)},
      workspace);
  // A closer look is a courtesy: if the machine cannot give it, the report goes without.
  rebuild_ = [=, this, &game, &toolchain, &machine](
                 Style style, check::Lens lens) -> std::optional<languages::Executable> {
    if (toolchain.rebuild == nullptr) return std::nullopt;
    try {
      SandboxedWorkspace again(folder, machine.pool);
      return toolchain.rebuild(
          {game.shape, source, extension, limits.memory, installation_of(toolchain, machine)},
          again, build, style, lens);
    } catch (const Error&) {
      return std::nullopt;
    }
  };
  add_runners(game, toolchain, limits, machine.pool);
}

BuiltSolution::BuiltSolution(const Game& game, std::string command, const fs::path& file,
                             check::RunLimits limits, Machine& machine)
    : folder(machine.sandbox,
             paths_of(languages::any_toolchain(), installation_of(command, machine))) {
  const fs::path name = fs::path("own") / file.filename();
  os::make_folder(folder.outside("own"));
  os::write_file(folder.outside(name), os::read_file(file, most_command_file_mebibytes));
  fs::permissions(folder.outside(name), fs::perms::owner_all);
  build.file_name = folder.inside(name);

  for (const char* quoted : {"\"{}\"", "'{}'"}) text::replace_all(command, quoted, "{}");
  if (command.starts_with("./{}")) command.erase(0, 2);
  folder.require_usable(command.starts_with("{}"));
  if (const std::string program = first_program(command); !program.empty()) {
    command.replace(0, program.size(), text::shell_word(installation_of(command, machine).program));
  }
  text::replace_all(command, "{}", text::shell_word(build.file_name));
  build.program = languages::Executable{.command = {"/bin/sh", "-c", command}};
  add_runners(game, languages::any_toolchain(), limits, machine.pool);
}

void BuiltSolution::add_runners(const Game& game, const Toolchain& toolchain,
                                check::RunLimits limits, Pool& pool) {
  for (const Style style : {Style::program, Style::function}) {
    const auto& executable = style == Style::program ? build.program : build.function;
    if (!executable) continue;
    folder.require_usable(executable->command[0].starts_with(folder.inside()));
    (style == Style::program ? program_ : function_)
        .emplace(Launch{game.shape, toolchain, *executable, style, limits, build.file_name}, folder,
                 pool, [this, style](check::Lens lens) {
                   return rebuild_ ? rebuild_(style, lens) : std::nullopt;
                 });
  }
}

check::Solution BuiltSolution::runners(std::optional<Style> forced) {
  return {.program = program_ && forced != Style::function ? &*program_ : nullptr,
          .function = function_ && forced != Style::program ? &*function_ : nullptr,
          .needs_no_main = needs_no_main_ && !forced};
}

}  // namespace cardgame::run
