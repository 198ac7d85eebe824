#include "text/reader/names.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"

namespace cardgame::text {
namespace {

constexpr std::array<std::string_view, 20> fillers{
    "card", "cards", "pile", "deck", "stack", "list", "arr", "array", "v",      "vec",
    "my",   "카드",  "더미", "덱",   "뭉치",  "배열", "은",  "는",    "카드는", "더미는"};

// The name alone, or with a filler before or after it.
bool holds_name(std::string word, std::string_view name) {
  std::erase(word, '_');
  return word == name || (word.starts_with(name) && is_among(word.substr(name.size()), fillers)) ||
         (word.ends_with(name) && is_among(word.substr(0, word.size() - name.size()), fillers));
}

}  // namespace

std::optional<std::size_t> field_named(const Shape& shape, const Token& token, bool is_assigned) {
  if (!token.is_word()) return std::nullopt;
  const std::string word = lowercase(token.text);
  for (std::size_t index = 0; index < shape.fields.size(); ++index) {
    const Field& field = shape.fields[index];
    const std::size_t at = word.size() - field.name.size();
    const bool last_part = word.ends_with(field.name) && at > 0 &&
                           (is_assigned || word[at - 1] == '_' || token.text[at] != word[at]);
    const auto held = [&](std::string_view name) { return holds_name(word, name); };
    if (word.starts_with(field.name) || last_part || held(field.name) ||
        std::any_of(field.aliases.begin(), field.aliases.end(), held)) {
      return index;
    }
  }
  return std::nullopt;
}

bool is_filler(const Token& token) { return is_among(lowercase(token.text), fillers); }

// Also expected2, or expectedResult.
bool names_result(const Token& token) {
  constexpr std::array words{"result", "return", "answer", "ans",  "output",
                             "기댓값", "결과",   "정답",   "출력", "답"};
  std::string word = lowercase(token.text);
  word.erase(word.find_last_not_of("0123456789_") + 1);
  return word.starts_with("expected") || is_among(word, words);
}

bool names_row_number(const Token& token) {
  return is_among(lowercase(token.text),
                  {"no", "index", "idx", "i", "order", "row", "순서", "번호", "순번"});
}

bool names_count(const Token& token) { return lowercase(token.text) == "n"; }

}  // namespace cardgame::text
