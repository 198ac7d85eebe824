#include "languages/jvm/jvm.hpp"
#include "languages/tokens.hpp"

namespace cardgame::languages::jvm {

Outline outline(std::string_view /*file_name*/, std::string_view text) {
  const std::set<std::string_view> of_types{"class", "interface", "enum", "record", "object"};
  const std::set<std::string_view> of_kotlins_members{"fun", "val", "var", "typealias"};
  Outline found;
  std::set<std::string_view> own;
  std::string_view last;
  int depth = 0;
  bool is_in_package = false;
  for (const std::string_view token : tokens_of(text)) {
    depth += token == "{" || token == "(" ? 1 : token == "}" || token == ")" ? -1 : 0;
    if (is_word(token)) found.uses.emplace(token);
    is_in_package = last == "package" || (is_in_package && (token == "." || last == "."));
    if (is_in_package) found.package = token;
    if (is_word(token) && (of_types.contains(last) || of_kotlins_members.contains(last))) {
      own.insert(token);
      if (depth == 0) found.defines.emplace(token);
    }
    found.may_start |= token == "(" && (last == "main" || last == "solution");
    last = token;
  }
  for (const std::string_view name : own) found.uses.erase(std::string(name));
  found.declares = found.uses;  // it has no prototypes
  return found;
}

std::string public_type(std::string_view text) {
  const std::set<std::string_view> of_types{"class", "interface", "enum", "record"};
  std::string_view last;
  int depth = 0;
  bool is_public = false;
  for (const std::string_view token : tokens_of(text)) {
    depth += token == "{" ? 1 : token == "}" ? -1 : 0;
    is_public |= depth == 0 && token == "public";
    if (is_public && of_types.contains(last) && is_word(token)) return std::string(token);
    last = token;
  }
  return "";
}

}  // namespace cardgame::languages::jvm
