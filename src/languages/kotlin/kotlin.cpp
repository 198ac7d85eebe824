#include "languages/diagnostics.hpp"
#include "languages/jvm/jvm.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::languages::kotlin {
namespace {

// An older one refuses much that the judges take, and not always for what it lacks.
constexpr Version oldest_to_refuse{1, 9};

Build build(const Submission& submission, Workspace& workspace) {
  const Installation& tools = submission.tools;
  Build result{workspace.put("Main.kt", submission.source)};
  // With its own runtime in the jar, the solution needs nothing more of Kotlin's installation.
  const std::string jar = workspace.path("solution.jar");
  // conda's launcher finds its installation through a variable, and the sandbox passes none on.
  const std::string prefix = tools.real_program.substr(0, tools.real_program.rfind("/bin/"));
  const Arguments kotlinc{
      "/usr/bin/env", "JAVA_OPTS=-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1",
      "JAVACMD=" + jvm::java_beside(tools.helper), "CONDA_PREFIX=" + prefix, tools.real_program};
  ToolRun run = workspace.run(joined({kotlinc,
                                      {"-nowarn", "-include-runtime", "-d", jar, result.file_name},
                                      jvm::put_companions(submission, workspace)}));
  if (run.succeeded) run = jvm::javac(tools.helper, {}, workspace);
  if (run.succeeded) {
    jvm::add_executables(tools.helper, jar, submission, workspace, result);
  } else {
    result.errors = run.errors + "\n";
    const std::string line = std::to_string(line_in({}, run.errors, result.file_name).value_or(1));
    require_version(oldest_to_refuse, {joined({kotlinc, {"-version"}}), "kotlinc-jvm "}, workspace,
                    "check.old-kotlin",
                    {line, text::printable(text::between(run.errors, "error: ", "\n"), 200)});
  }
  return result;
}

}  // namespace

Toolchain toolchain() {
  Toolchain kotlin = jvm::toolchain("Kotlin");
  kotlin.extensions = {".kt"};
  kotlin.program = "kotlinc";
  kotlin.helper = "javac";
  kotlin.package = "kotlin default-jdk-headless";
  kotlin.empty_program = "fun main() {}";
  kotlin.build = build;
  return kotlin;
}

}  // namespace cardgame::languages::kotlin
