#include "languages/java/boxes.hpp"
#include "languages/jvm/jvm.hpp"
#include "languages/tokens.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::java {
namespace {

std::vector<Novelty> novelties(std::string_view source) {
  const Phrases lists{"type List<",        "type ArrayList<", "interface List<",
                      "class ArrayList<",  "type Stack<",     "type Vector<",
                      "type TreeSet<",     "type SortedSet<", "type LinkedHashSet<",
                      "type NavigableSet<"};
  std::vector<Novelty> all{
      {"switch ->", {14, 0}, "case ", {"->"}},
      {"record", {16, 0}, "class, interface, or enum expected", {"record "}},
      {"Stream.toList", {16, 0}, "method toList(", {"Stream<"}},
      {"Math.ceilDiv", {18, 0}, "class Math", {"method ceilDiv(", "method ceilMod("}},
      {"Math.clamp", {21, 0}, "class Math", {"method clamp("}},
      {"HashMap.newHashMap", {19, 0}, "method newHash"},
      {"reversed", {21, 0}, "method reversed()", {"List<", "Deque<", "TreeSet<", "TreeMap<"}},
      {"SequencedCollection", {21, 0}, "class Sequenced"},
      {"StringBuilder.repeat", {21, 0}, "method repeat(", {"StringBuilder"}},
      {"_", {22, 0}, "'_' is a keyword"},
      {"import module", {25, 0}, "\nimport module "},
      {"IO.println", {25, 0}, "variable IO\n"}};
  for (const std::string name :
       {"getFirst", "getLast", "removeFirst", "removeLast", "addFirst", "addLast"})
    all.push_back({name, {21, 0}, "method " + name + "(", lists});
  // javac stops quoting lines long before that one.
  const Tokens tokens = tokens_of(source);
  for (TokenSpan outside = tokens; !outside.empty(); outside = after_brackets(outside)) {
    if (starts_with(outside, "void main ( )"))
      all.push_back({"void main()", {25, 0}, "class, interface,"});
  }
  return all;
}

// Strings and boxes are far slower in a browser, so no one allowance of time fits all code. A
// time-out is sure only on a deal so small that a judge's largest is many times the work.
std::vector<Caveat> browser_caveats(std::string_view source) {
  std::vector<Caveat> caveats{{{check::Verdict::TLE}, Message("unjudged.java-time"), 300}};
  const Tokens tokens = tokens_of(source);
  if (has_any(tokens, {"Thread"}) && has_any(tokens, {"volatile", "concurrent"})) {
    caveats.push_back({{check::Verdict::TLE}, Message("unjudged.java-threads")});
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
    if (!submission.original && companions.empty() && submission.role == Role::solution) {
      result.dear_remarks = [javac, source = submission.source, &workspace] {
        return compared_boxes(javac, source, workspace);
      };
    }
    if (result.program && result.program->command.back() != "Main")
      result.program->before_submitting = Message("note.not-main", result.program->command.back());
    if (submission.host.is_slow) result.caveats = browser_caveats(submission.whole());
  } else {
    result.errors = run.output + run.errors + "\n";
    require_no_novelty(novelties(submission.source), jvm::version_of(javac), result, submission,
                       workspace);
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
  java.slowness = {1, 4};
  java.build = build;
  return java;
}

}  // namespace cardgame::languages::java
