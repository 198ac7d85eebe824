#include "languages/java/boxes.hpp"
#include "languages/jvm/jvm.hpp"
#include "languages/novelties.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::java {
namespace {

std::vector<Novelty> novelties() {
  return {{"switch ->", {14, 0}, "expected", {"default->", "0->", "1->"}},
          {"record", {16, 0}, "error", {";record", "{record", "}record"}},
          {"Stream.toList", {16, 0}, "method toList(", {").toList()"}},
          {"Math.ceilDiv", {18, 0}, "method ceil", {"Math.ceilDiv(", "Math.ceilMod("}},
          {"HashMap.newHashMap", {19, 0}, "method newHash", {"Hash"}},
          {"List.getFirst", {21, 0}, "method getFirst()", {}, "List"},
          {"List.getLast", {21, 0}, "method getLast()", {}, "List"},
          {"List.removeFirst", {21, 0}, "method removeFirst()", {}, "List"},
          {"List.removeLast", {21, 0}, "method removeLast()", {}, "List"},
          {"List.reversed", {21, 0}, "method reversed()", {}, "List"},
          {"List.addLast", {21, 0}, "method addLast(", {}, "List"},
          {"List.addFirst", {21, 0}, "method addFirst(", {}, "List"},
          {"SortedSet.getFirst", {21, 0}, "of type TreeSet<", {".getFirst()", ".getLast()"}},
          {"SequencedCollection", {21, 0}, "class Sequenced", {}},
          {"StringBuilder.repeat", {21, 0}, "method repeat(", {}, "StringBuilder"},
          {"instanceof Record(...)", {21, 0}, "')' expected", {"instanceof"}, "record "},
          {"case Record(...)", {21, 0}, "'.class' expected", {"case"}, "record "},
          {"Math.clamp", {21, 0}, "method clamp(", {"Math.clamp("}},
          {"_", {22, 0}, "'_' ", {"_->", "_)", "_,", "_:"}},
          {"import module", {25, 0}, "expected", {"importmodule"}},
          {"void main()", {25, 0}, "class, interface,", {}, "void main()"},
          {"IO.println", {25, 0}, "variable IO\n", {"IO.print", "IO.readln("}}};
}

// Strings and boxes are far slower in a browser, so no one allowance of time fits all code. A
// time-out is sure only on a deal so small that a judge's largest is many times the work.
std::vector<Caveat> browser_caveats(std::string_view source) {
  std::vector<Caveat> caveats{{{check::Verdict::TLE}, Error("unjudged.java-time"), 300}};
  if (text::contains(source, "Thread") &&
      text::contains_any(source, {"volatile", "Atomic", "Concurrent"})) {
    caveats.push_back({{check::Verdict::TLE}, Error("unjudged.java-threads")});
  }
  return caveats;
}

Build build(const Submission& submission, Workspace& workspace) {
  const std::string& javac = submission.tools.real_program;
  // A file must be named after its public class. If this guess is wrong, javac gives the name.
  const bool as_on_programmers = text::contains(submission.source, "public class Solution");
  Build result{workspace.put(as_on_programmers ? "Solution.java" : "Main.java", submission.source)};
  const Arguments companions = jvm::put_companions(submission, workspace);
  ToolRun run = jvm::javac(javac, joined({{result.file_name}, companions}), workspace);
  const std::string name(
      text::between(run.errors, "is public, should be declared in a file named ", "\n"));
  if (!run.succeeded && name.ends_with(".java") && name.size() < 200 &&
      !text::contains(name, "/")) {
    result.file_name = workspace.put(name, submission.source);
    run = jvm::javac(javac, joined({{result.file_name}, companions}), workspace);
  }
  if (run.succeeded) {
    jvm::add_executables(javac, workspace.path("classes"), submission, workspace, result);
    if (!submission.original && companions.empty())
      result.warnings = compared_boxes(javac, submission.source, workspace);
    if (result.program && result.program->command.back() != "Main")
      result.notes.push_back(text::error("note.not-main", result.program->command.back()));
    if (submission.tools.in_browser) result.caveats = browser_caveats(submission.whole());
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
  java.browser_slowness = 3;
  java.build = build;
  return java;
}

}  // namespace cardgame::languages::java
