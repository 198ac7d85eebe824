// Lists in brackets or after names: a blog post, a row of a table, a line of source code.
// Words and harmless punctuation between the values are skipped. Every number must find a place.
#include <deque>
#include <utility>

#include "text/reader/list_order.hpp"
#include "text/strings.hpp"

namespace cardgame::text {
namespace {

constexpr std::size_t deepest_nesting = 16;

bool is_harmless(const Token& symbol) {
  return symbol.is(",;=:<>|\"'&.!-") || symbol.text == "〉" || symbol.text == "→";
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
        header_(header),
        draft_{std::vector<Numbers>(shape.fields.size())},
        names_(header.fields.begin(), header.fields.end()),
        names_are_assigned_(!header.fields.empty()),
        result_comes_first_(header.result_comes_first) {}

  Draft read(ReadMode mode) {
    while (!lexer_.peek().is_end()) {
      if (lexer_.peek().is_newline() && open_.empty()) {
        if (!missing()) break;
        if (has_value_ && mode == ReadMode::batch) break;  // a row is one line
        if (has_value_) draft_.fits_batch = false;
      }
      Token token = lexer_.take();
      step(token);
      previous_ = std::move(token);
    }
    if (!open_.empty())
      refuse(open_.back().line, "input.unclosed", open_.back().text, closer_of(open_.back()));
    place_lists(std::move(lists_), shape_, header_, draft_);
    draft_.require_all(shape_, lexer_.peek().line);
    if (!draft_.count) grouping_.refuse_if_in_doubt();
    return std::move(draft_);
  }

 private:
  enum class Label { none, count, result };

  [[nodiscard]] bool missing() const {
    for (std::size_t field = 0; field < shape_.numbers(); ++field) {
      if (!draft_.has(field)) return true;
    }
    return lists_.size() < shape_.lists();
  }

  void step(const Token& token) {
    grouping_.see(token);
    if (token.is_word()) return read_word(token);
    if (token.is_numeric()) return read_number(token);
    if (token.is("([{")) return read_opener(token);
    if (token.is(")]}")) return close(token);
    has_label_ = has_label_ || token.is("=:");
    if (token.is("=") || (token.is(":") && in_names_ && names_.size() > 1))
      names_are_assigned_ = true;
    const bool pointer = token.is("*") && !lexer_.peek().is_numeric() && !lexer_.peek().is("[{(");
    const bool negation = token.is("-") && (lexer_.peek().is_numeric() || lexer_.peek().is("[{("));
    if (token.is_newline()) {
      label_ = Label::none;
      in_names_ = false;
    } else if (negation || (!pointer && !is_harmless(token))) {
      refuse(token.line, "input.stray", token.text);
    }
  }

  void read_word(const Token& word) {
    label_ = Label::none;
    if (names_count(word)) label_ = Label::count;
    if (names_result(word)) label_ = Label::result;
    const auto field = field_named(shape_, word, lexer_.peek().is("="));
    const bool is_cell =
        previous_.is(",;") && lexer_.peek().is(",;") && lexer_.peek(1).is_numeric();
    if (is_cell && in_names_ && !field) refuse_as_number(word);  // left,NaN,2
    if (field) {
      // In `right, left = ...` the names wait in line. Any other name starts a new line.
      if (!in_names_ || !previous_.is(",")) names_.clear();
      names_.push_back(*field);
      names_are_assigned_ = false;
      last_name_ = field;
    }
    in_names_ = field || (in_names_ && is_filler(word));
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
      if (!missing()) refuse_as_extra(opener);
      List list = read_list(lexer_, opener);
      if (list.closed) return add_list(std::move(list.numbers));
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
    const std::string wanted = closer_of(open_.back());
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
    } else if (label == Label::result || !missing()) {
      if (draft_.expected) refuse_as_extra(number);
      draft_.expected = number.value;
    } else if (names_.empty()) {
      add_loose(number);
    } else if (shape_.fields[names_.front()].is_list) {
      read_unbracketed(number);
    } else {
      Numbers numbers;
      numbers.add(number);
      draft_.place(shape_, names_.front(), std::move(numbers));
      names_.pop_front();
      end_value();
    }
  }

  // left: 3 2 5
  void read_unbracketed(const Token& first) {
    if (previous_.is("(") && in_call_) refuse(first.line, "input.stray", first.text);
    Numbers numbers;
    numbers.add(first);
    for (bool after_separator = false;;) {
      const Token& next = lexer_.peek();
      const bool wraps = next.is_newline() && lexer_.peek(1).is_numeric();
      const bool named = field_named(shape_, next) || names_result(next);
      if ((next.ends_line() && !wraps) || next.is(")]}") || named) break;
      const Token token = lexer_.take();
      grouping_.see(token);
      if (token.is(",;") && after_separator && lexer_.peek().is_numeric()) refuse_as_number(token);
      if (!token.is("\"")) after_separator = token.is(",;");
      if (!token.is(",;|\"") && !wraps) numbers.add(token);
      check_card_limit(numbers.size(), token.line);
    }
    names_are_assigned_ = true;  // without its name it would be no list
    add_list(std::move(numbers));
  }

  // A number without a name is the count or a single field, and comes before the lists.
  void add_loose(const Token& number) {
    if (!lists_.empty() || loose_.size() > shape_.numbers()) {
      refuse(number.line, "input.stray", number.text);
    }
    loose_.push_back(number);
  }

  void place_loose() {
    for (std::size_t field = shape_.numbers(); field-- > 0 && !loose_.empty();) {
      if (draft_.has(field)) continue;
      draft_.fields[field].add(loose_.back());
      loose_.pop_back();
    }
    for (const Token& number : std::exchange(loose_, {})) {
      if (draft_.count) refuse(number.line, "input.stray", number.text);
      draft_.count = number;
    }
  }

  void add_list(Numbers numbers) {
    if (lists_.size() == shape_.lists()) refuse(numbers.line_of(0), "input.after-deal", "[");
    place_loose();
    const auto is_list = [&](std::size_t field) { return shape_.fields[field].is_list; };
    while (!names_.empty() && !is_list(names_.front())) names_.pop_front();
    FoundList list{std::move(numbers), std::nullopt, std::nullopt, has_label_};
    if (last_name_ && is_list(*last_name_)) list.named = last_name_;
    if (!names_.empty() && names_are_assigned_) list.assigned = names_.front();
    if (!names_.empty()) names_.pop_front();
    lists_.push_back(std::move(list));
    end_value();
  }

  void end_value() {
    last_name_.reset();
    label_ = Label::none;
    has_label_ = in_names_ = false;
    has_value_ = true;
  }

  Lexer& lexer_;
  const Shape& shape_;
  const Header& header_;
  Draft draft_;
  std::vector<FoundList> lists_;
  std::deque<std::size_t> names_;  // fields that are named and wait for their values
  bool names_are_assigned_;
  bool result_comes_first_;
  std::optional<std::size_t> last_name_;
  std::vector<Token> open_;
  std::vector<Token> loose_;
  Token previous_;
  Grouping grouping_;
  Label label_ = Label::none;
  bool has_label_ = false;
  bool has_value_ = false;
  bool in_names_ = false;
  bool in_call_ = false;
};

}  // namespace

Draft read_lists(Lexer& lexer, const Shape& shape, ReadMode mode, const Header& header) {
  return ListsReader(lexer, shape, header).read(mode);
}

}  // namespace cardgame::text
