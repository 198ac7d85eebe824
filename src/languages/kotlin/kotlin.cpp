#include "languages/jvm/jvm.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::kotlin {
namespace {

Build build(const Submission& submission, Workspace& workspace) {
  const Installation& tools = submission.tools;
  Build result{workspace.put("Main.kt", submission.source)};
  // With its own runtime in the jar, the solution needs nothing more of Kotlin's installation.
  const std::string jar = workspace.path("solution.jar");
  // conda's launcher finds its installation through a variable, and the sandbox passes none on.
  const std::string prefix = tools.real_program.substr(0, tools.real_program.rfind("/bin/"));
  ToolRun run = workspace.run(
      {"/usr/bin/env", "JAVA_OPTS=-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1",
       "JAVACMD=" + jvm::java_beside(tools.helper), "CONDA_PREFIX=" + prefix, tools.real_program,
       "-nowarn", "-include-runtime", "-d", jar, result.file_name});
  for (const char* newer : {"readln", "maxOrNull", "minOrNull", "sumOf", "ArrayDeque"}) {
    if (!text::contains(run.errors, std::string("unresolved reference: ") + newer)) continue;
    const std::string version = workspace.run({tools.real_program, "-version"}).errors;
    if (text::contains(version, "jvm 1.3"))
      throw MachineError(text::error("check.old-kotlin", newer));
  }
  if (run.succeeded) run = jvm::javac(tools.helper, {}, workspace);
  if (run.succeeded) {
    jvm::add_executables(tools.helper, jar, submission, workspace, result);
  } else {
    result.errors = run.errors + "\n";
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
