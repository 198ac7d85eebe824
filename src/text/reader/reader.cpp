// Skips titles, decides the form from the first few tokens, and validates what that form gives.
#include "text/reader/reader.hpp"

#include "text/limits.hpp"
#include "text/reader/number_lines.hpp"

namespace cardgame::text {
namespace {

constexpr std::size_t longest_look_ahead = 200;

struct LineSummary {
  std::size_t tokens = 0;
  std::size_t numbers = 0;
  std::size_t other_words = 0;
  std::size_t separators = 0;
  std::vector<std::size_t> fields;
  bool result_comes_first = false;
  bool holds_data = false;  // a list starts on it, a field is assigned, or a call goes on
};

LineSummary summarize_line(Lexer& lexer, const Shape& shape) {
  LineSummary line;
  int open_calls = 0;
  for (; !lexer.peek(line.tokens).ends_line(); ++line.tokens) {
    const Token& token = lexer.peek(line.tokens);
    const Token& next = lexer.peek(line.tokens + 1);
    if (const auto field = field_named(shape, token)) {
      line.fields.push_back(*field);
    } else if (names_result(token)) {
      line.result_comes_first = line.fields.empty();
    } else if (token.is_word()) {
      ++line.other_words;
    }
    if (token.is_numeric()) ++line.numbers;
    if (token.is(",;")) ++line.separators;
    if (token.is("()")) open_calls += token.is("(") ? 1 : -1;
    const bool opens_list = token.is("[{") && (next.is_numeric() || next.ends_line());
    const bool assigns = token.is("=:") && !line.fields.empty();
    if (opens_list || assigns || line.numbers > 1 || line.tokens == longest_look_ahead) {
      line.holds_data = true;
      return line;
    }
  }
  line.holds_data = open_calls > 0;
  return line;
}

bool starts_json(Lexer& lexer) {
  return lexer.peek().is("{") && lexer.peek(lexer.peek(1).is_newline() ? 2 : 1).is("\"");
}

// No deal is complete before its third number, so looking that far never keeps a typist waiting.
bool starts_lists(Lexer& lexer, const Shape& shape) {
  for (std::size_t ahead = 0, numbers = 0; numbers < 3 && ahead < longest_look_ahead; ++ahead) {
    const Token& token = lexer.peek(ahead);
    if (token.is("[{") || field_named(shape, token)) return true;
    if (token.is_end()) break;
    if (token.is_numeric()) ++numbers;
  }
  return false;
}

Reading finish(Draft draft, const Reader::Validator& validate, std::size_t line) {
  Reading reading{{}, line, draft.expected, draft.warning};
  for (Numbers& field : draft.fields) reading.deal.fields.push_back(std::move(field.values));
  try {
    validate(reading.deal);
  } catch (const DealError& fault) {
    if (draft.likelier_fault) throw InputError(*draft.likelier_fault);
    throw InputError(draft.fields[fault.field].line_of(fault.index), fault);
  }
  if (draft.count && draft.count->value != static_cast<std::int64_t>(reading.deal.size())) {
    refuse(draft.count->line, "input.wrong-count", draft.count->text, reading.deal.size());
  }
  return reading;
}

}  // namespace

bool Reader::has_more() {
  lexer_.start_deal();
  lexer_.skip_newline();
  return !lexer_.peek().is_end();
}

// A title starts with a letter and holds at most one number. A table's header is remembered, and
// what follows it is data, even a row that starts with a word.
void Reader::skip_titles() {
  while (lexer_.peek().is_word() || lexer_.peek().is("|\",;")) {
    const LineSummary line = summarize_line(lexer_, shape_);
    const bool only_names = !line.fields.empty() && line.other_words == 0;
    const bool header =
        only_names && line.numbers == 0 && line.fields.size() == shape_.fields.size();
    const bool title = lexer_.peek().is_word() && !only_names;
    if (line.holds_data || !(header || title || line.separators == line.tokens)) return;
    for (std::size_t token = 0; token <= line.tokens; ++token) lexer_.take();
    if (header) {
      header_ = {line.fields, line.result_comes_first};
      return;
    }
  }
}

Reading Reader::read() {
  lexer_.skip_newline();
  skip_titles();
  const std::size_t line = lexer_.peek().line;
  if (lexer_.peek().is_end()) refuse(line, "input.empty");

  Draft draft;
  if (starts_json(lexer_)) {
    draft = read_json(lexer_, shape_);
  } else if (starts_lists(lexer_, shape_) || (!header_.fields.empty() && shape_.numbers() > 0)) {
    draft = read_lists(lexer_, shape_, mode_, header_);
  } else if (!header_.fields.empty()) {
    draft = read_columns(lexer_, shape_, header_.fields);
  } else {
    NumberLines lines(lexer_, shape_, mode_);
    draft = shape_.read_plain(lines);
  }
  if (mode_ == ReadMode::whole) lexer_.skip_newline();
  if (!lexer_.peek().ends_line()) refuse_as_extra(lexer_.peek());
  return finish(std::move(draft), validate_, line);
}

}  // namespace cardgame::text
