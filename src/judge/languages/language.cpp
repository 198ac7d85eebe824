#include "judge/languages/language.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

constexpr double compile_seconds = 30;
constexpr std::int64_t compile_memory = 2048 * mebibyte;
constexpr std::int64_t compile_file_size = 256 * mebibyte;

const std::vector<Toolchain>& toolchains() {
  static const std::vector<std::string_view> c_input{"scanf", "cin",   "getchar", "stdin",
                                                     "gets",  "read(", "read ("};
  static const std::vector<Toolchain> all{
      {"C", {".c"}, "gcc", "gcc", {}, 600, "//", c_input, build_c},
      {"C++", {".cpp", ".cc", ".cxx", ".c++"}, "g++", "g++", {}, 600, "//", c_input, build_cpp},
      {"Java",
       {".java"},
       "javac",
       "default-jdk-headless",
       {2, 1, 2, 16},
       64,
       "//",
       {"System.in", "FileDescriptor.in", "input.txt"},
       build_java},
      {"Python",
       {".py"},
       "python3",
       "python3",
       {3, 2, 2, 32},
       140,
       "#",
       {"input", "stdin", "open(0", "read(0"},
       build_python},
      {"JavaScript",
       {".js", ".mjs", ".cjs"},
       "node",
       "nodejs",
       {3, 2, 2, 0},
       80,
       "//",
       {"stdin", "readFileSync", "readSync"},
       build_javascript},
  };
  return all;
}

// A version manager's shim costs ten times as much as the interpreter behind it.
fs::path behind_shim(const fs::path& program) {
  const std::string name = program.filename();
  const bool python = name.starts_with("python") || name.starts_with("pypy");
  if (program.parent_path().filename() != "shims" || (!python && name != "node")) return program;
  const ToolResult asked = python ? run_tool({program, "-ISc", "import sys; print(sys.executable)"})
                                  : run_tool({program, "-p", "process.execPath"});
  return asked.succeeded ? find_program(std::string(text::trim(asked.output))) : fs::path();
}

}  // namespace

std::string Workshop::put(const std::string& name, std::string_view bytes) const {
  write_file(box.outside(name), bytes);
  return box.inside(name);
}

Outcome Workshop::compile(const Arguments& arguments) const {
  Outcome outcome = compiler.run(
      {arguments, {{input_file, ""}}, compile_seconds, compile_memory, compile_file_size, false});
  if (outcome.ending == Ending::not_started) {
    throw MachineError(text::error("check.cannot-start", arguments[0], reason_for(outcome.code)));
  }
  if (outcome.ending != Ending::exited) {
    throw CompilerStopped(text::error("check.compiler-stopped", static_cast<int>(compile_seconds),
                                      compile_memory / mebibyte));
  }
  return outcome;
}

const Toolchain* toolchain_for(const fs::path& file) {
  const std::string extension = text::lowercase(file.extension().native());
  for (const Toolchain& toolchain : toolchains()) {
    const auto& known = toolchain.extensions;
    if (std::find(known.begin(), known.end(), extension) != known.end()) return &toolchain;
  }
  return nullptr;
}

std::string known_extensions() {
  std::string list;
  for (const Toolchain& toolchain : toolchains()) {
    list += (list.empty() ? "" : " ") + std::string(toolchain.extensions[0]);
  }
  return list;
}

std::vector<fs::path> locate(const std::string& program) {
  const fs::path found = behind_shim(find_program(program));
  if (found.empty()) return {};
  return {found, fs::canonical(found)};
}

}  // namespace cardgame::judge
