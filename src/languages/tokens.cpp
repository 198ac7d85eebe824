#include "languages/tokens.hpp"

#include <algorithm>

namespace cardgame::languages {
namespace {

constexpr int deepest = 64;  // or a run of open brackets would take quadratic time

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

bool is_letter(char byte) {
  const int lower = byte | 0x20;
  return (lower >= 'a' && lower <= 'z') || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

// Of what opens with `skipped` bytes and ends with `closer`, or with the text.
std::size_t length_up_to(std::string_view text, std::size_t skipped, std::string_view closer,
                         bool has_escapes) {
  for (std::size_t at = skipped; at < text.size(); ++at) {
    if (text.substr(at).starts_with(closer)) return at + closer.size();
    if (has_escapes && text[at] == '\\') ++at;
  }
  return text.size();
}

std::size_t length_of_first(std::string_view text) {
  if (text.starts_with("//")) return length_up_to(text, 2, "\n", false);
  if (text.starts_with("/*")) return length_up_to(text, 2, "*/", false);
  if (text.starts_with(R"(""")")) return length_up_to(text, 3, text.substr(0, 3), true);
  if (text[0] == '"' || text[0] == '\'') return length_up_to(text, 1, text.substr(0, 1), true);
  if (text.starts_with("==") || text.starts_with("!=")) return 2;
  const auto goes_on = [&](char byte) {  // C++ may write 1'000
    return is_letter(byte) || is_digit(byte) || (byte == '\'' && is_digit(text[0]));
  };
  return std::max<std::size_t>(1,
                               std::find_if_not(text.begin(), text.end(), goes_on) - text.begin());
}

int nesting_of(std::string_view token) {
  return token == "(" || token == "[" || token == "{"   ? 1
         : token == ")" || token == "]" || token == "}" ? -1
                                                        : 0;
}

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view source) {
  std::vector<std::string_view> tokens;
  while (!source.empty()) {
    const std::string_view token = source.substr(0, length_of_first(source));
    source.remove_prefix(token.size());
    if ((token[0] & 0xFF) > ' ' && !token.starts_with("//") && !token.starts_with("/*"))
      tokens.push_back(token);
  }
  return tokens;
}

bool is_word(std::string_view token) { return is_letter(token[0]); }

std::size_t line_of(std::string_view token, std::string_view source) {
  return 1 + std::count(source.data(), token.data(), '\n');
}

bool starts_with(TokenSpan tokens, std::string_view phrase) {
  for (const std::string_view token : tokens) {
    if (token != phrase.substr(0, phrase.find(' '))) return false;
    if (token.size() == phrase.size()) return true;
    phrase.remove_prefix(token.size() + 1);
  }
  return false;
}

bool starts_with_any(TokenSpan tokens, const Tokens& phrases) {
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](std::string_view phrase) { return starts_with(tokens, phrase); });
}

bool has_any(TokenSpan tokens, const Tokens& phrases) {
  while (!tokens.empty() && !starts_with_any(tokens, phrases)) tokens = tokens.subspan(1);
  return !tokens.empty();
}

TokenSpan after_brackets(TokenSpan tokens) {
  std::size_t at = 0;
  for (int depth = 0; at < tokens.size() && (at == 0 || depth > 0); ++at) {
    depth += nesting_of(tokens[at]);
    if (depth > deepest) return tokens.last(0);
  }
  return tokens.subspan(at);
}

std::vector<TokenSpan> arguments_of(TokenSpan tokens) {
  std::vector<TokenSpan> arguments;
  for (TokenSpan start = tokens = tokens.subspan(1);;) {
    if (!tokens.empty() && tokens[0] != "," && nesting_of(tokens[0]) >= 0) {
      tokens = after_brackets(tokens);
      continue;
    }
    arguments.push_back(start.first(start.size() - tokens.size()));
    if (!starts_with(tokens, ",")) return arguments;
    start = tokens = tokens.subspan(1);
  }
}

std::vector<Function> functions_in(TokenSpan tokens) {
  std::vector<Function> functions;
  for (; !tokens.empty(); tokens = tokens.subspan(1)) {
    if (!is_word(tokens[0]) || starts_with_any(tokens, {"if", "for", "while", "switch", "catch"}))
      continue;
    TokenSpan rest = tokens.subspan(1);
    if (starts_with_any(rest, {"= (", "= [", "= function"}))
      rest = rest[1] == "(" ? rest.subspan(1) : after_brackets(rest.subspan(1));
    if (!starts_with(rest, "(")) continue;
    // Past a result's type, `=>` or `throws`.
    for (rest = after_brackets(rest);
         !rest.empty() && (is_word(rest[0]) || starts_with_any(rest, {":", "=", "-", ">"}));)
      rest = rest.subspan(1);
    if (starts_with(rest, "{"))
      functions.push_back({tokens[0], rest.first(rest.size() - after_brackets(rest).size())});
  }
  return functions;
}

}  // namespace cardgame::languages
