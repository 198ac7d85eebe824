#include "text/reader/forms.hpp"

#include <algorithm>

#include "text/limits.hpp"

namespace cardgame::text {

void Numbers::add(const Token& token) {
  if (!token.is_number()) refuse_as_number(token);
  if (token.value > max_value) refuse(token.line, "input.too-high", token.text, max_value);
  if (lines.empty() || lines.back().line != token.line) {
    lines.push_back({static_cast<std::uint32_t>(size()), static_cast<std::uint32_t>(token.line)});
  }
  values.push_back(static_cast<int>(token.value));
}

Numbers Numbers::split_off(std::size_t index) {
  Numbers tail{{}, {{0, static_cast<std::uint32_t>(line_of(index))}}};
  for (const LineStart& start : lines) {
    if (start.index <= index) continue;
    tail.lines.push_back({static_cast<std::uint32_t>(start.index - index), start.line});
  }
  // Copy the shorter side: cutting a count off a million cards should not allocate.
  const auto cut = values.begin() + static_cast<std::ptrdiff_t>(index);
  if (2 * index >= size()) {
    tail.values.assign(cut, values.end());
    values.resize(index);
  } else {
    tail.values.assign(values.begin(), cut);
    values.erase(values.begin(), cut);
    values.swap(tail.values);
  }
  while (lines.size() > 1 && lines.back().index >= index) lines.pop_back();
  return tail;
}

std::size_t Numbers::line_of(std::size_t index) const {
  const auto after = std::partition_point(
      lines.begin(), lines.end(), [&](const LineStart& start) { return start.index <= index; });
  return after == lines.begin() ? 1 : std::prev(after)->line;
}

std::size_t Numbers::count_on(std::size_t nth_line) const {
  return (nth_line + 1 < lines.size() ? lines[nth_line + 1].index : size()) - lines[nth_line].index;
}

void Draft::place(const Shape& shape, std::size_t field, Numbers numbers) {
  if (has(field)) refuse(numbers.line_of(0), "input.twice", shape.fields[field].name);
  fields[field] = std::move(numbers);
}

void Draft::require_all(const Shape& shape, std::size_t line) const {
  for (std::size_t field = 0; field < fields.size(); ++field) {
    if (!has(field)) refuse(line, "input.missing", shape.fields[field].name);
  }
}

std::string closer_of(const Token& opener) {
  if (opener.is("(")) return ")";
  return opener.is("[") ? "]" : "}";
}

List read_list(Lexer& lexer, const Token& opener) {
  const std::string closer = closer_of(opener);
  Numbers numbers{{}, {{0, static_cast<std::uint32_t>(opener.line)}}};
  for (bool after_number = false;;) {
    if (lexer.peek().is("[{")) return {std::move(numbers), false};
    const Token token = lexer.take();
    if (token.is(closer)) return {std::move(numbers), true};
    if (token.is_end()) refuse(opener.line, "input.unclosed", opener.text, closer);
    if (token.is(")]}")) refuse(token.line, "input.unexpected", token.text, closer);
    if (token.is(",") && after_number) {
      after_number = false;
    } else if (!token.is_newline()) {
      numbers.add(token);
      lexer.take_numbers(numbers.values, true);
      check_card_limit(numbers.size(), token.line);
      after_number = true;
    }
  }
}

void Grouping::see(const Token& token) {
  if (token.gap != '\0') gap_ += token.gap;
  if (token.kind == Token::Kind::symbol) gap_ += token.text;
  if (token.is_number() && !last_number_.empty()) {
    if (usual_gap_.empty()) usual_gap_ = gap_;
    is_mixed_ = is_mixed_ || gap_ != usual_gap_;
    std::optional<InputError>& first = gap_ == "," ? comma_ : space_;
    if (!first && (gap_ == "," || gap_ == " ") && last_number_.size() <= 3 &&
        token.text.size() == 3) {
      first.emplace(token.line, error("input.thousands", last_number_ + gap_ + token.text));
    }
  } else if (token.is_number() && gap_.find_first_of("\t;") != gap_.npos) {
    has_cells_ = true;
  }
  if (token.kind == Token::Kind::symbol) return;
  last_number_ = token.is_number() ? token.text : "";
  gap_.clear();
}

void Grouping::refuse_if_in_doubt(bool commas_alone_too) const {
  if (comma_ && (is_mixed_ || has_cells_ || commas_alone_too)) throw InputError(*comma_);
  if (space_ && is_mixed_) throw InputError(*space_);
}

void refuse_as_number(const Token& token) {
  if (token.ends_line()) refuse(token.line, "input.ends-early");
  refuse(token.line, token.is(",;") ? "input.empty-cell" : "input.not-number", token.text);
}

void refuse_as_extra(const Token& token) { refuse(token.line, "input.after-deal", token.text); }

void check_card_limit(std::size_t cards, std::size_t line) {
  if (cards > max_cards) refuse(line, "input.too-many", max_cards);
}

}  // namespace cardgame::text
