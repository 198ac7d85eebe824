#include "languages/jvm/jvm.hpp"
#include "languages/novelties.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::java {
namespace {

std::vector<Novelty> novelties() {
  constexpr const char* unknown = "cannot find symbol";
  return {{"switch ->", {14, 0}, "expected", {"default->", "0->", "1->"}},
          {"record", {16, 0}, "error", {";record", "{record", "}record"}},
          {"Stream.toList", {16, 0}, unknown, {").toList()"}},
          {"List.getLast",
           {21, 0},
           unknown,
           {".getFirst()", ".getLast()", ".removeFirst()", ".removeLast()", ".reversed()"},
           "List"},
          {"Math.clamp", {21, 0}, unknown, {"Math.clamp("}},
          {"void main()", {25, 0}, "class, interface,", {}, "void main()"},
          {"IO.println", {25, 0}, unknown, {"IO.print", "IO.readln("}}};
}

Build build(const Submission& submission, Workspace& workspace) {
  const std::string& javac = submission.tools.real_program;
  // A file must be named after its public class. If this guess is wrong, javac gives the name.
  const bool as_on_programmers = text::contains(submission.source, "public class Solution");
  Build result{workspace.put(as_on_programmers ? "Solution.java" : "Main.java", submission.source)};
  ToolRun run = jvm::javac(javac, {result.file_name}, workspace);
  const std::string name(
      text::between(run.errors, "is public, should be declared in a file named ", "\n"));
  if (!run.succeeded && name.ends_with(".java") && name.size() < 200 &&
      !text::contains(name, "/")) {
    result.file_name = workspace.put(name, submission.source);
    run = jvm::javac(javac, {result.file_name}, workspace);
  }
  if (run.succeeded) {
    jvm::add_executables(javac, workspace.path("classes"), submission, workspace, result);
  } else {
    result.errors = run.output + run.errors + "\n";
    require_no_novelty(novelties(), {javac, "-version"}, "javac ", result, submission, workspace);
  }
  return result;
}

}  // namespace

Toolchain toolchain() {
  Toolchain java = jvm::toolchain("Java");
  java.extensions = {".java"};
  java.program = "javac";
  java.package = "default-jdk-headless";
  java.empty_program = "class Main { public static void main(String[] words) {} }";
  java.build = build;
  return java;
}

}  // namespace cardgame::languages::java
