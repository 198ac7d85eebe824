#include "languages/jvm/jvm.hpp"
#include "languages/novelties.hpp"

namespace cardgame::languages::kotlin {
namespace {

std::vector<Novelty> novelties() {
  constexpr const char* syntax = "error: expecting";
  std::vector<Novelty> all{{",)", {1, 4}, syntax, {",)", ",]", ",->", ",>"}},
                           {"fun interface", {1, 4}, "error", {"funinterface"}},
                           {"when { break }", {1, 4}, "not allowed in 'when'", {}},
                           {"value class", {1, 5}, "error", {"valueclass"}},
                           {"sealed interface", {1, 5}, "error", {"sealedinterface"}},
                           {"scan", {1, 4}, "unresolved reference: scan\n", {".scan("}},
                           {"code", {1, 5}, "unresolved reference: code\n", {".code"}},
                           {"..<", {1, 9}, "error", {"..<"}},
                           {"data object", {1, 9}, "error", {"dataobject"}}};
  const auto add_names = [&](std::array<int, 2> since, const Arguments& names) {
    for (const std::string& name : names)
      all.push_back({name, since, "unresolved reference: " + name + "\n", {}});
  };
  add_names({1, 4}, {"ArrayDeque", "maxOrNull", "minOrNull", "maxByOrNull", "minByOrNull", "sumOf",
                     "maxOf", "minOf", "maxOfOrNull", "minOfOrNull", "removeFirst", "removeLast",
                     "removeFirstOrNull", "removeLastOrNull", "runningFold"});
  add_names({1, 5}, {"digitToInt", "lowercase", "uppercase", "firstNotNullOfOrNull"});
  add_names({1, 6}, {"readln", "readlnOrNull", "buildList", "buildSet", "buildMap"});
  return all;
}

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
    require_no_novelty(novelties(), joined({kotlinc, {"-version"}}), "kotlinc-jvm ", result,
                       submission, workspace);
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
