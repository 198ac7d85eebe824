#include "languages/harness.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::python {
namespace {

// The interpreter behind a version manager's shim starts ten times as fast. The folders are those
// of an active venv and of `pip install --user`.
constexpr const char* locating =
    "import sys; print(sys.executable, *(p for p in sys.path if p.endswith('-packages')), "
    "sep='\\n')";

Build build(const Submission& submission, Workspace& workspace) {
  const Installation& tools = submission.tools;
  Build result{workspace.put("solution.py", submission.source)};
  const std::string harness = workspace.put_harness("harness.py");
  const ToolRun run =
      workspace.run({tools.real_program, "-BS", workspace.put_harness("compile.py"), result.file_name});
  if (!run.succeeded) {
    result.errors = run.errors + "\n";
    return result;
  }

  // Site packages can cost several times the interpreter's start, so they load only when needed.
  Arguments start{tools.real_program, "-BS"};
  if (run.output.starts_with("site")) {
    start = {"/usr/bin/env", "PYTHONPATH=" + text::joined(tools.folders, ":"), tools.real_program,
             "-Bs"};
  }
  result.warnings = warnings_in(run.output, result.file_name);
  result.program = result.function = {start};
  result.program->command.push_back(result.file_name + "c");
  result.function->command.insert(result.function->command.end(),
                                  {harness, result.file_name});
  const std::string viewer = workspace.put_harness("variables.py");
  const std::string resident = workspace.put_harness("resident.py");
  for (Executable* executable : {&*result.program, &*result.function}) {
    const char* style = executable == &*result.program ? "program" : "function";
    executable->warm_command = start;
    executable->warm_command.insert(executable->warm_command.end(),
                                    {resident, style, result.file_name});
    executable->showing_command = start;
    executable->showing_command.insert(executable->showing_command.end(),
                                       {"-u", viewer, style, result.file_name});
  }
  return result;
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
          .confirming_deals = 140,
          .needs_no_main = true,
          .signs = {.out_of_memory = {"MemoryError"},
                    .stack_overflow = {"RecursionError"},
                    .missing_package = {"ModuleNotFoundError: No module named '"},
                    .innermost_frame_is_last = true},
          .build = build};
}

}  // namespace cardgame::languages::python
