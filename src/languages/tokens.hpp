// The tokens of a language with braces, as far as is needed to tell code from comments and strings.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace cardgame::languages {

using Tokens = std::vector<std::string_view>;
using TokenSpan = std::span<const std::string_view>;

// Views of `source`: a word, a number, a literal, `==`, `!=`, or any other single sign.
Tokens tokens_of(std::string_view source);

// A name or a keyword.
bool is_word(std::string_view token);
std::size_t line_of(std::string_view token, std::string_view source);

// A phrase is tokens with a space between two: "catch (".
bool starts_with(TokenSpan tokens, std::string_view phrase);
bool starts_with_any(TokenSpan tokens, const Tokens& phrases);
bool has_any(TokenSpan tokens, const Tokens& phrases);

// Of tokens that start with an opening bracket of any kind.
TokenSpan after_brackets(TokenSpan tokens);
std::vector<TokenSpan> arguments_of(TokenSpan tokens);  // at least one, which may be empty

struct Function {
  std::string_view name;
  TokenSpan body;
};
// With lambdas that are given a name.
std::vector<Function> functions_in(TokenSpan tokens);

}  // namespace cardgame::languages
