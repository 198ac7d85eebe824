#include "languages/diagnostics.hpp"
#include "languages/novelties.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::python {
namespace {

// The interpreter behind a version manager's shim starts ten times as fast. The folders are those
// of an active venv and of `pip install --user`.
constexpr const char* locating =
    "import sys; print(sys.executable, *(p for p in sys.path if p.endswith('-packages')), "
    "sep='\\n')";

std::vector<Novelty> novelties() {
  return {{"match", {3, 10}, "invalid syntax", {":case"}},
          {"f\"{a[\"b\"]}\"", {3, 12}, "f-string: unmatched '['", {"\"]}", "']}"}},
          {"f\"{f(\"b\")}\"", {3, 12}, "f-string: unmatched '('", {"\")}", "')}"}},
          {"f\"{\" \".join()}\"", {3, 12}, "f-string: expecting '}'", {"\".join(", "'.join("}},
          {"def f[T]", {3, 12}, "    def ", {"[T]("}},
          {"class C[T]", {3, 12}, "    class ", {"[T]:"}}};
}

// Any word of an import may be a module: `from game import rules`.
Outline outline(std::string_view /*file_name*/, std::string_view text) {
  Outline found{text::contains_any(text, {"solution", "input", "stdin", "open(", "__main__"})};
  while (!text.empty()) {
    std::string_view line = text::trim(text::take_line(text));
    if (!line.starts_with("import ") && !line.starts_with("from ")) continue;
    for (line = line.substr(0, line.find('#')); !line.empty();) {
      const std::string_view word = line.substr(0, line.find_first_of(" ,.;()"));
      if (!word.empty()) found.includes.emplace_back(word);
      line.remove_prefix(std::min(word.size() + 1, line.size()));
    }
  }
  return found;
}

Build build(const Submission& submission, Workspace& workspace) {
  const Installation& tools = submission.tools;
  // One that is elsewhere cannot be imported, and Python says so.
  workspace.put_beside(submission.companions);
  const bool is_whole = submission.companions.files.empty();  // else it may import a `solution`
  Build result{workspace.put(is_whole ? "solution.py" : "cardgame_main.py", submission.source)};
  const std::string harness = workspace.put_harness("harness.py");
  const ToolRun run = workspace.run(
      {tools.real_program, "-BS", workspace.put_harness("compile.py"), result.file_name});
  if (!run.succeeded) {
    result.errors = run.errors + "\n";
    require_no_novelty(novelties(), {tools.real_program, "--version"}, "Python ", result,
                       submission, workspace);
    return result;
  }

  result.warnings = warnings_in(run.output, result.file_name);
  const std::string viewer = workspace.put_harness("show.py");
  const std::string resident = workspace.put_harness("resident.py");
  // Site packages can cost several times the interpreter's start, so they load only when needed.
  const bool needs_site = run.output.starts_with("site");
  const Arguments start{tools.real_program, needs_site ? "-Bs" : "-BS"};
  const auto executable = [&](const char* style, const Arguments& scripts) {
    Executable made{.command = joined({start, scripts}),
                    .warm_command = joined({start, {resident, style, result.file_name}}),
                    .showing_command = joined({start, {"-u", viewer, style, result.file_name}})};
    if (needs_site) made.environment["PYTHONPATH"] = text::joined(tools.folders, ":");
    return made;
  };
  result.program = executable("program", {result.file_name + "c"});
  result.function = executable("function", {harness, result.file_name});
  return result;
}

Arguments instrumenter(const Submission& submission, Workspace& workspace, const Build& plain) {
  return {submission.tools.real_program, "-BS", workspace.put_harness("instrument.py"),
          plain.file_name, workspace.put_harness("tracer.py")};
}

}  // namespace

Toolchain toolchain() {
  return {.name = "Python",
          .extensions = {".py"},
          .program = "python3",
          .package = "python3",
          .locating = {"-c", locating},
          .allowance = {.time_factor = 3,
                        .extra_seconds = 2,
                        .memory_factor = 2,
                        .extra_megabytes = 32},
          .browser_slowness = 2.5,
          .confirming_deals = 140,
          .needs_no_main = true,
          .signs = {.out_of_memory = {"MemoryError"},
                    .stack_overflow = {"RecursionError"},
                    .missing_package = {"ModuleNotFoundError: No module named '"},
                    .missing_file = {{"No such file or directory: '", "'"}},
                    .innermost_frame_is_last = true},
          .empty_program = "",
          .outline = outline,
          .build = build,
          .instrumenter = instrumenter};
}

}  // namespace cardgame::languages::python
