// Lists in brackets or after names: a blog post, a row of a table, a line of source code.
// Words and harmless punctuation between the values are skipped. Every number must find a place.
#include <algorithm>
#include <deque>
#include <utility>

#include "text/reader/forms.hpp"
#include "text/strings.hpp"

namespace cardgame::text {
namespace {

constexpr std::size_t deepest_nesting = 16;

bool is_harmless(const Token& symbol) {
  return symbol.is(",;=:<>|\"'`&.!-") || symbol.text == "〉" || symbol.text == "→";
}

// listOf(1, 2), List.of(1, 2) and Arrays.asList(1, 2) spell lists out; range(1, 2) does not.
bool makes_list(const Token& word) {
  const std::string name = lowercase(word.text);
  return word.is_word() && (name.ends_with("of") || name == "aslist");
}

class ListsReader {
 public:
  ListsReader(Lexer& lexer, const Shape& shape, const Header& header)
      : lexer_(lexer),
        shape_(shape),
        draft_{std::vector<Numbers>(shape.fields.size())},
        names_(header.fields.begin(), header.fields.end()),
        result_comes_first_(header.result_comes_first) {}

  Draft read(ReadMode mode) {
    while (!lexer_.peek().is_end()) {
      if (lexer_.peek().is_newline() && open_.empty()) {
        if (mode != ReadMode::whole && complete()) break;
        if (mode == ReadMode::batch && last_value_line_ != 0) break;  // a row is one line
      }
      Token token = lexer_.take();
      step(token);
      previous_ = std::move(token);
    }
    if (!open_.empty()) {
      const Token& opener = open_.back();
      refuse(opener.line, "input.unclosed", opener.text, std::string(1, closer_of(opener)));
    }
    if (!complete()) refuse(lexer_.peek().line, "input.missing", shape_.fields[first_gap()].name);
    return std::move(draft_);
  }

 private:
  enum class Label { none, count, result };

  [[nodiscard]] bool has(std::size_t field) const { return !draft_.fields[field].lines.empty(); }
  [[nodiscard]] bool complete() const { return first_gap() == shape_.fields.size(); }
  [[nodiscard]] std::size_t first_gap(std::size_t field = 0) const {
    while (field < shape_.fields.size() && has(field)) ++field;
    return field;
  }

  void step(const Token& token) {
    if (token.is_word()) return read_word(token);
    if (token.is_numeric()) return read_number(token);
    if (token.is("([{")) return read_opener(token);
    if (token.is(")]}")) return close(token);
    const bool pointer = token.is("*") && !lexer_.peek().is_numeric() && !lexer_.peek().is("[{(");
    const bool negation = token.is("-") && (lexer_.peek().is_numeric() || lexer_.peek().is("[{("));
    if (token.is_newline()) {
      label_ = Label::none;
    } else if (negation || (!pointer && !is_harmless(token))) {
      refuse(token.line, "input.stray", token.text);
    }
  }

  void read_word(const Token& word) {
    label_ = Label::none;
    if (names_count(word)) label_ = Label::count;
    if (names_result(word)) label_ = Label::result;
    if (const auto field = field_named(shape_, word)) {
      // In `right, left = ...` names wait in line. One that comes again starts a new line.
      if (std::find(names_.begin(), names_.end(), *field) != names_.end()) names_.clear();
      names_.push_back(*field);
    }
  }

  // The [] or [3] of a declaration.
  bool skip_dimension(const Token& opener) {
    if (!opener.is("[") || !previous_.is_word()) return false;
    const bool sized =
        lexer_.peek().is_number() && lexer_.peek(1).is("]") && lexer_.peek(2).is("={");
    if (!sized && !lexer_.peek().is("]")) return false;
    while (!lexer_.take().is("]")) {
    }
    return true;
  }

  void read_opener(const Token& opener) {
    if (skip_dimension(opener)) return;
    const Token& first = lexer_.peek(lexer_.peek().is_newline() ? 1 : 0);
    const bool around_numbers =
        first.is_numeric() || first.is(",") || (opener.is("[") && first.is("]"));
    if (around_numbers && (!opener.is("(") || makes_list(previous_))) {
      if (complete()) refuse_as_extra(opener);
      List list = read_list(lexer_, opener);
      if (list.closed) return place_list(std::move(list.numbers));
      // Not a list after all, as in [4, [3, 6, ...]].
      for (std::size_t index = 0; index < list.numbers.size(); ++index) {
        const int value = list.numbers.values[index];
        add_loose({Token::Kind::number, std::to_string(value), value, list.numbers.line_of(index)});
      }
    }
    in_call_ = opener.is("(") && previous_.is_word();
    open_.push_back(opener);
    if (open_.size() > deepest_nesting) refuse(opener.line, "input.too-deep", deepest_nesting);
  }

  void close(const Token& closer) {
    if (open_.empty()) refuse(closer.line, "input.stray", closer.text);
    const std::string wanted(1, closer_of(open_.back()));
    if (!closer.is(wanted)) refuse(closer.line, "input.unexpected", closer.text, wanted);
    open_.pop_back();
  }

  void read_number(const Token& number) {
    if (!number.is_number()) refuse_as_number(number);
    if (previous_.is(",") && lexer_.peek().is(">")) return;  // array<int, 3>
    if (std::exchange(result_comes_first_, false)) label_ = Label::result;
    const Label label = std::exchange(label_, Label::none);
    if (label == Label::count && !draft_.count) {
      draft_.count = number;
    } else if (label == Label::result || complete()) {
      const bool ends_row = label == Label::result || number.line == last_value_line_;
      if (!ends_row || draft_.expected) refuse_as_extra(number);
      draft_.expected = number.value;
    } else if (names_.empty()) {
      add_loose(number);
    } else {
      const std::size_t field = names_.front();
      names_.pop_front();
      Numbers numbers;
      numbers.add(number);
      if (shape_.fields[field].is_list) read_unbracketed(numbers, number);
      place(field, std::move(numbers));
    }
  }

  // left: 3 2 5
  void read_unbracketed(Numbers& numbers, const Token& first) {
    if (previous_.is("(") && in_call_) refuse(first.line, "input.stray", first.text);
    for (;;) {
      if (lexer_.peek().is(",;")) lexer_.take();
      if (lexer_.peek().is_newline() && lexer_.peek(1).is_numeric()) lexer_.take();
      const Token& next = lexer_.peek();
      const bool named = field_named(shape_, next) || names_result(next);
      if (next.ends_line() || next.is(")]}") || named) return;
      numbers.add(lexer_.take());
      check_card_limit(numbers.size(), numbers.lines.back().line);
    }
  }

  // A number without a name is the count or a single field, and comes before the lists.
  void add_loose(const Token& number) {
    if (has_list_ || loose_.size() > shape_.numbers()) {
      refuse(number.line, "input.stray", number.text);
    }
    loose_.push_back(number);
  }

  void place_loose() {
    for (std::size_t field = shape_.numbers(); field-- > 0 && !loose_.empty();) {
      if (has(field)) continue;
      draft_.fields[field].add(loose_.back());
      loose_.pop_back();
    }
    for (const Token& number : std::exchange(loose_, {})) {
      if (draft_.count) refuse(number.line, "input.stray", number.text);
      draft_.count = number;
    }
  }

  void place_list(Numbers numbers) {
    place_loose();
    while (!names_.empty() && !shape_.fields[names_.front()].is_list) names_.pop_front();
    std::size_t field = first_gap(shape_.numbers());
    if (!names_.empty()) {
      field = names_.front();
      names_.pop_front();
    }
    if (field == shape_.fields.size()) {
      refuse(numbers.line_of(0), "input.missing", shape_.fields[first_gap()].name);
    }
    place(field, std::move(numbers));
  }

  void place(std::size_t field, Numbers numbers) {
    if (has(field)) refuse(numbers.line_of(0), "input.twice", shape_.fields[field].name);
    last_value_line_ = lexer_.peek().line;
    label_ = Label::none;
    draft_.fields[field] = std::move(numbers);
    if (!shape_.fields[field].is_list) return;
    has_list_ = true;
    place_loose();
  }

  Lexer& lexer_;
  const Shape& shape_;
  Draft draft_;
  std::deque<std::size_t> names_;  // fields that are named and wait for their values
  bool result_comes_first_;
  std::vector<Token> open_;
  std::vector<Token> loose_;
  Token previous_;
  Label label_ = Label::none;
  std::size_t last_value_line_ = 0;
  bool has_list_ = false;
  bool in_call_ = false;
};

}  // namespace

Draft read_lists(Lexer& lexer, const Shape& shape, ReadMode mode, const Header& header) {
  return ListsReader(lexer, shape, header).read(mode);
}

}  // namespace cardgame::text
