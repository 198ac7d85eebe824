// Java. The file is renamed after its public class, and the harness finds the class to start.
#include <algorithm>

#include "judge/languages/language.hpp"
#include "judge/languages/style.hpp"
#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

std::string_view take_name(std::string_view& code) {
  code = text::trim(code);
  const auto* end = std::find_if_not(code.begin(), code.end(), is_name_byte);
  const std::string_view name(code.begin(), end);
  code.remove_prefix(name.size());
  return name;
}

std::string public_class(std::string_view code) {
  for (auto at = find_word(code, "public"); at != code.npos;
       at = find_word(code, "public", at + 1)) {
    const std::string_view before = code.substr(0, at);
    const auto count = [&](char brace) { return std::count(before.begin(), before.end(), brace); };
    if (count('{') > count('}')) continue;
    std::string_view rest = code.substr(at);
    for (std::string_view word = take_name(rest); !word.empty(); word = take_name(rest)) {
      if (word != "class" && word != "interface" && word != "enum" && word != "record") continue;
      return std::string(take_name(rest).substr(0, 200));
    }
  }
  return "Main";
}

}  // namespace

Build build_java(const Workshop& shop) {
  const bool function = shop.style == Style::function;
  const fs::path javac = shop.tools.back();
  const std::string classes = shop.box.inside(function ? "function" : "program");
  const std::string name = public_class(shop.code) + ".java";
  Build result{.command = {}, .file_name = shop.put(name, shop.source)};
  // Inline concatenation spares each run the 30 ms that the first `+` on strings would cost.
  Outcome outcome =
      shop.compile({javac, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                    "-J-Xmx1g", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "5",
                    "-XDstringConcat=inline", "-d", classes, result.file_name,
                    shop.put("CardgameHarness.java", harness_file("CardgameHarness.java"))});

  // Only G1 can map the archived start-up heap, which saves a third of a run.
  Arguments java{javac.parent_path() / "java",
                 "-XX:+UseG1GC",
                 "-XX:ParallelGCThreads=1",
                 "-XX:-UsePerfData",
                 "-Dfile.encoding=UTF-8",
                 "-DONLINE_JUDGE=true",
                 "-cp",
                 classes};
  if (outcome.succeeded()) {
    Arguments find = java;
    find.insert(find.end(), {"CardgameHarness", "find", classes, function ? "solution" : "main"});
    for (const Field& field : shop.shape.fields) {
      if (function) find.emplace_back(field.is_list ? "int[]" : "int");
    }
    if (!function) find.emplace_back("java.lang.String[]");
    outcome = shop.compile(find);
  }
  result.messages = outcome.errors;
  if (!outcome.succeeded()) return result;

  const std::string owner(text::trim(outcome.output));
  if (owner.empty()) {
    result.notes.emplace_back(function ? "note.no-solution" : "note.no-main");
    return result;
  }
  const std::int64_t heap = std::max<std::int64_t>(shop.memory_limit / mebibyte, 16);
  java.insert(java.end(), {"-Xss512m", "-Xmx" + std::to_string(heap) + "m"});
  if (function) java.insert(java.end(), {"CardgameHarness", "call"});
  java.push_back(owner);
  result.command = java;
  return result;
}

}  // namespace cardgame::judge
