#include <algorithm>

#include "languages/c_family/recipe.hpp"
#include "languages/tokens.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::c_family {
namespace {

// Of a statement outside any function, up to its `;` or `{`: the names that it declares.
Tokens names_declared(const Tokens& statement) {
  Tokens names;
  for (std::size_t at = 1; at < statement.size(); ++at) {
    const std::string_view sign = statement[at];
    if (is_word(statement[at - 1]) && text::contains("([=,;", sign))
      names.push_back(statement[at - 1]);
    if (sign == "(") break;
  }
  return names;
}

// Namespaces and `extern "C"` hold the same as the top level does.
bool opens_a_scope(const Tokens& statement) {
  return has_any(statement, {"namespace"}) ||
         (has_any(statement, {"extern"}) && !has_any(statement, {"("}));
}

void add_statement(const Tokens& statement, Outline& outline) {
  const bool is_function = has_any(statement, {"("}) && !has_any(statement, {"="});
  const bool is_elsewhere =
      statement.back() == ";" && (is_function || has_any(statement, {"extern"}));
  if (has_any(statement, {"typedef", "using", "for", "while", "if"})) return;
  for (const std::string_view name : names_declared(statement))
    (is_elsewhere ? outline.declares : outline.defines).emplace(name);
}

void add_names(const Tokens& tokens, Outline& outline) {
  Tokens statement;
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    if (depth > 0) {
      // C may call what it has not declared.
      if (token == "(" && is_word(tokens[at - 1])) outline.uses.emplace(tokens[at - 1]);
      depth += token == "{" ? 1 : token == "}" ? -1 : 0;
      continue;
    }
    statement.push_back(token);
    if (token != ";" && token != "{" && token != "}") continue;
    if (token == "{" && !opens_a_scope(statement)) depth = 1;
    add_statement(statement, outline);
    statement.clear();
  }
}

// A copy of bits/stdc++.h only stands in for the one that is here.
std::string_view file_included(std::string_view directive) {
  if (!directive.starts_with("include") || text::contains(directive, "<bits/")) return "";
  const std::string_view quoted = text::between(directive, "\"", "\"");
  return quoted.empty() ? text::between(directive, "<", ">") : quoted;
}

}  // namespace

Outline outline(std::string_view file_name, std::string_view text) {
  Outline found;
  std::string code;
  std::string sure_code;  // under no #if, where a `main` is often only a test
  int conditions = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = text::trim(text::take_line(rest));
    if (!line.starts_with('#')) {
      code.append(line) += '\n';
      if (conditions == 0) sure_code.append(line) += '\n';
      continue;
    }
    const std::string_view directive = text::trim(line.substr(1));
    conditions += directive.starts_with("if") ? 1 : directive.starts_with("endif") ? -1 : 0;
    if (const std::string_view name = file_included(directive); !name.empty())
      found.includes.emplace_back(name);
  }
  const Tokens tokens = tokens_of(code);
  add_names(tokens, found);
  found.uses.insert(found.declares.begin(), found.declares.end());
  found.may_start = has_any(tokens, {"main"}) || found.defines.contains("solution");
  // game.h stands for game.c, whose operators and constructors no call names.
  const std::size_t dot = file_name.rfind('.');
  const std::string unit = text::lowercase(file_name.substr(0, dot)) + " unit";
  const bool is_header = toolchain_for(file_name.substr(dot)) == nullptr;
  found.can_be_linked = !is_header && !has_any(tokens_of(sure_code), {"main"});
  (is_header ? found.uses : found.defines).insert(unit);
  return found;
}

}  // namespace cardgame::languages::c_family
