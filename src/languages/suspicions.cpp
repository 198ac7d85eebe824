#include "languages/suspicions.hpp"

#include "languages/tokens.hpp"

namespace cardgame::languages {
namespace {

bool makes_array(TokenSpan value) {
  return starts_with_any(value, {"[", "new", "Array", "IntArray", "LongArray", "malloc", "calloc",
                                 "( int * )"}) &&
         !starts_with(value, "[ &");
}

// Of tokens that start with `for` or `while`.
TokenSpan body_of_loop(TokenSpan tokens) {
  const TokenSpan body = after_brackets(tokens.subspan(1));
  TokenSpan rest = body;
  while (!rest.empty() && rest[0] != ";" && rest[0] != "{") rest = after_brackets(rest);
  return body.first(body.size() - after_brackets(rest).size());
}

// One array is put in as every row: `fill(Array(n))`, or `dp[i] = row;` in a loop that makes no
// `row`.
const std::string_view* shared_row(TokenSpan tokens) {
  if (!has_any(tokens, {"] ["})) return nullptr;
  std::set<std::string_view> arrays;
  for (; tokens.size() > 3; tokens = tokens.subspan(1)) {
    if (is_word(tokens[0]) && tokens[1] == "=" && makes_array(tokens.subspan(2)))
      arrays.insert(tokens[0]);
    if (starts_with_any(tokens, {"fill (", "nCopies ("})) {
      const TokenSpan last = arguments_of(tokens.subspan(1)).back();
      if (makes_array(last) || (last.size() == 1 && arrays.contains(last[0]))) return tokens.data();
    }
    if (starts_with(tokens, "= >") && arrays.contains(tokens[2]) && tokens[3] == ")")
      return &tokens[2];
    if (!starts_with_any(tokens, {"for (", "while ("})) continue;
    std::set<std::string_view> renewed;
    const std::string_view* put = nullptr;
    for (TokenSpan body = body_of_loop(tokens); body.size() > 3; body = body.subspan(1)) {
      if (body[1] == "=") renewed.insert(body[0]);
      if (starts_with_any(body, {"] =", "push (", "add ("}) && arrays.contains(body[2]) &&
          (body[3] == ";" || body[3] == ")"))
        put = &body[2];
    }
    if (put != nullptr && !renewed.contains(*put)) return put;
  }
  return nullptr;
}

// It takes from a list, and neither copies one nor puts anything back.
const std::string_view* removal_in(TokenSpan body) {
  if (has_any(body, {". push (", ". unshift (", ". add (", ". addFirst (", ". addLast (",
                     ". offer (", ". slice (", ". . .", "new"}))
    return nullptr;
  for (; body.size() > 1; body = body.subspan(1)) {
    if (starts_with_any(body, {". shift (", ". pop (", ". splice (", ". delete (", ". remove (",
                               ". removeFirst (", ". removeAt (", ". poll (", ". pollFirst ("}))
      return body.data();
  }
  return nullptr;
}

// It returns what it knows, as by `return dp[i][j];` or `if (known != -1) return`, and stores
// nothing.
const std::string_view* idle_memo_in(TokenSpan body) {
  if (has_any(body, {"] =", ". set (", ". put (", ". insert (", ". emplace (", "int &", "long &",
                     "auto &", "= &", "computeIfAbsent", "getOrPut"}))
    return nullptr;
  for (; body.size() > 4; body = body.subspan(1)) {
    if (starts_with_any(body, {"!= - 1 ) return", "!= - 1 ) { return"})) return body.data();
    if (body[0] != "return" || !is_word(body[1])) continue;
    TokenSpan rest = body.subspan(2);
    if (starts_with(rest, ". get (")) return body.data();
    if (rest[0] != "[") continue;
    while (starts_with(rest, "[")) rest = after_brackets(rest);
    if (starts_with(rest, ";")) return body.data();
  }
  return nullptr;
}

}  // namespace

std::vector<check::Remark> suspicions_in(std::string_view source) {
  using Kind = check::Remark::Kind;
  const Tokens tokens = tokens_of(source);
  std::vector<check::Remark> remarks;
  const auto add = [&](Kind kind, const std::string_view* token) {
    if (token != nullptr && (remarks.empty() || remarks.back().kind != kind))
      remarks.push_back({kind, line_of(*token, source)});
  };
  add(Kind::may_share_rows, shared_row(tokens));
  for (const auto& [name, body] : functions_in(tokens)) {
    if (!has_any(body, {std::string(name) + " ("})) continue;
    add(Kind::may_share_list, removal_in(body));
    add(Kind::may_not_write_memo, idle_memo_in(body));
  }
  return remarks;
}

}  // namespace cardgame::languages
