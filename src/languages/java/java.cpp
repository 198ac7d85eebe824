#include "languages/jvm/jvm.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::java {
namespace {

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
