#include "languages/suspicions.hpp"

#include "languages/tokens.hpp"

namespace cardgame::languages {
namespace {

// The `dp` of `dp[i][j]`, with what follows the second bracket.
struct Cell {
  const std::string_view* name;
  TokenSpan after;
};

std::vector<Cell> cells_in(TokenSpan tokens) {
  std::vector<Cell> cells;
  for (; tokens.size() > 2; tokens = tokens.subspan(1)) {
    if (!is_word(tokens[0]) || !starts_with(tokens.subspan(1), "[") || tokens[2] == "]") continue;
    const TokenSpan second = after_brackets(tokens.subspan(1));
    if (starts_with(second, "[")) cells.push_back({tokens.data(), after_brackets(second)});
  }
  return cells;
}

// An array, or the name of one, is put in as a row: `fill(Array(n))`, `dp[i] = row;`.
const std::string_view* shared_row(TokenSpan tokens) {
  if (cells_in(tokens).empty()) return nullptr;
  const auto makes_array = [](TokenSpan value) {
    return starts_with_any(value, {"[", "new", "Array", "IntArray", "LongArray", "malloc", "calloc",
                                   "( int * )", "Array . from"});
  };
  std::set<std::string_view> arrays;
  for (; tokens.size() > 3; tokens = tokens.subspan(1)) {
    if (is_word(tokens[0]) && tokens[1] == "=" && makes_array(tokens.subspan(2)))
      arrays.insert(tokens[0]);
    if (starts_with_any(tokens, {"fill (", "nCopies ("})) {
      TokenSpan last = arguments_of(tokens.subspan(1)).back();
      if (makes_array(last) || (last.size() == 1 && arrays.contains(last[0]))) return tokens.data();
    }
    if (starts_with_any(tokens, {"] =", "push (", "add (", "= >", "- >", ") {"}) &&
        arrays.contains(tokens[2]) && tokens[3] != "[" && tokens[3] != "." && tokens[3] != "=") {
      return &tokens[2];
    }
  }
  return nullptr;
}

const std::string_view* removal_in(TokenSpan body) {
  for (; body.size() > 1; body = body.subspan(1)) {
    if (starts_with_any(body, {". shift (", ". pop (", ". splice (", ". delete (", ". remove (",
                               ". removeFirst (", ". removeAt (", ". poll (", ". pollFirst (",
                               ". erase (", ". pop_back (", ". pop_front ("})) {
      return body.data();
    }
  }
  return nullptr;
}

// It asks a table or a map, and stores in none.
const std::string_view* idle_memo_in(TokenSpan body) {
  const std::vector<Cell> cells = cells_in(body);
  if (has_any(body, {"] =", ". set (", ". put (", ". insert (", ". emplace (", "int &", "long &",
                     "auto &", "int *", "computeIfAbsent", "getOrPut"})) {
    return nullptr;
  }
  if (!cells.empty()) return cells[0].name;
  return has_any(body, {". has (", ". containsKey (", ". count (", ". find ("}) ? body.data()
                                                                                : nullptr;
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
