// Python and JavaScript. Their build is a check of the syntax.
#include "judge/languages/language.hpp"
#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

bool is_module(const std::string& code) {
  return text::contains_any("\n" + code, {"\nimport ", "\nexport "});
}

// The copy is UTF-8, whatever a comment in the first two lines says.
std::string without_coding_line(std::string source) {
  const std::size_t at = source.substr(0, source.find('\n', source.find('\n') + 1)).find("coding");
  if (at != std::string::npos && source.rfind('#', at) != std::string::npos) source[at] = 'C';
  return source;
}

}  // namespace

Build build_python(const Workshop& shop) {
  Build result{.command = {},
               .file_name = shop.put("solution.py", without_coding_line(shop.source))};
  const std::string harness = shop.put("harness.py", harness_file("harness.py"));
  const Outcome outcome =
      shop.compile({shop.tools.back(), "-BS", harness, "check", result.file_name});
  result.messages = outcome.errors;
  if (!outcome.succeeded()) return result;

  // Site packages can cost several times the interpreter's start, so they load only when needed.
  result.command = {shop.tools.back(), text::trim(outcome.output) == "site" ? "-Bs" : "-BS"};
  if (shop.style == Style::function) result.command.insert(result.command.end(), {harness, "call"});
  result.command.push_back(result.file_name);
  return result;
}

Build build_javascript(const Workshop& shop) {
  const char* name = is_module(shop.code) ? "solution.mjs" : "solution.cjs";
  Build result{.command = {}, .file_name = shop.put(name, shop.source)};
  const Outcome outcome = shop.compile({shop.tools.back(), "--check", result.file_name});
  result.messages = outcome.errors;
  if (!outcome.succeeded()) return result;

  result.command = {shop.tools.back()};
  if (shop.style == Style::function) {
    result.command.push_back(shop.put("harness.cjs", harness_file("harness.cjs")));
  }
  result.command.push_back(result.file_name);
  // Any flag for V8 voids Node's cache of its own modules, and adds a quarter to its start.
  result.quick_command = result.command;
  result.command.insert(result.command.begin() + 1, "--stack-size=65536");
  return result;
}

}  // namespace cardgame::judge
