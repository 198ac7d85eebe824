// Skips titles, decides the form from the first few tokens, and validates what that form gives.
#include "text/reader/reader.hpp"

#include "text/limits.hpp"
#include "text/reader/line.hpp"
#include "text/reader/list_order.hpp"
#include "text/reader/number_lines.hpp"

namespace cardgame::text {
namespace {

bool starts_json(Lexer& lexer) {
  return lexer.peek().is("{") && lexer.peek(lexer.peek(1).is_newline() ? 2 : 1).is("\"");
}

// No deal is complete before its third number, so looking that far never keeps a typist waiting.
bool starts_lists(Lexer& lexer, const Shape& shape) {
  for (std::size_t ahead = 0, numbers = 0; numbers < 3 && ahead < longest_look_ahead; ++ahead) {
    const Token& token = lexer.peek(ahead);
    if (token.is("[{(") || field_named(shape, token)) return true;
    if (token.is_end()) break;
    if (token.is_numeric()) ++numbers;
  }
  return false;
}

// `Right pile (top first):` is no title if a row of numbers and the other name follow.
bool labels_a_row(Lexer& lexer, const Shape& shape, const Line& line) {
  if (line.fields.size() != 1 || !lexer.peek(line.tokens + 1).is_numeric()) return false;
  for (std::size_t ahead = line.tokens; ahead < longest_look_ahead; ++ahead) {
    if (field_named(shape, lexer.peek(ahead)).value_or(line.fields[0]) != line.fields[0])
      return true;
  }
  return false;
}

// Comments decide nothing, but ones that name the lists in another order are worth a warning.
bool names_last_list_first(const std::string& comments, const Shape& shape) {
  if (shape.numbers() > 0 || comments.size() > longest_look_ahead) return false;
  std::vector<std::size_t> named;
  try {
    for (Lexer lexer(source_of(comments)); !lexer.peek().is_end();) {
      if (const auto field = field_named(shape, lexer.take())) named.push_back(*field);
    }
  } catch (const InputError&) {
    return false;  // a comment may hold anything
  }
  return named == std::vector<std::size_t>{1, 0};
}

Reading finish(Draft& draft, const Reader::Validator& validate, std::size_t line) {
  Reading reading{{}, line, draft.expected, draft.warning};
  for (Numbers& field : draft.fields) reading.deal.fields.push_back(std::move(field.values));
  try {
    validate(reading.deal);
  } catch (const DealError& fault) {
    if (draft.likelier_fault) throw InputError(*draft.likelier_fault);
    throw InputError(draft.fields[fault.field].line_of(fault.index), fault);
  }
  return reading;
}

}  // namespace

bool Reader::has_more() {
  lexer_.start_deal();
  lexer_.skip_newline();
  return !lexer_.peek().is_end();
}

// A title has a word, holds no data, and is more than a field's name. A table's header is
// remembered, and what follows it is data, even a row that starts with a word.
std::optional<Token> Reader::skip_titles() {
  std::optional<Token> count;
  header_.mentioned.reset();
  const bool may_be_table = shape_.numbers() == 0;
  while (!lexer_.peek().is_end() && !lexer_.peek().is("{#")) {
    const Line line = line_ahead(lexer_, shape_);
    const bool only_names = !line.fields.empty() && line.other_words == 0;
    std::optional<Header> header = may_be_table ? header_ahead(lexer_, line, shape_) : std::nullopt;
    if (!header && only_names && line.numbers == 0 && line.fields.size() == shape_.fields.size())
      header = {line.fields, line.result_comes_first};
    const bool has_word = line.other_words > 0 || line.names_result;
    const bool title = has_word && !only_names && !lexer_.peek().is(",;|\"");
    if (line.holds_data || line.opens_call || !(header || title || line.separators == line.tokens))
      break;
    if (mode_ == ReadMode::whole && labels_a_row(lexer_, shape_, line)) break;
    lexer_.take_line();
    if (line.count) count = line.count;
    if (header) {
      header_ = *header;
      break;
    }
    if (line.fields.size() == 1) header_.mentioned = line.fields[0];
  }
  if (may_be_table && header_.fields.empty())
    header_ = header_in_comment(lexer_, shape_).value_or(header_);
  return count;
}

Reading Reader::read() {
  lexer_.skip_newline();
  const std::optional<Token> count = skip_titles();
  const std::size_t line = lexer_.peek().line;
  if (lexer_.peek().is_end()) return read_comments(line);
  first_word_ = lexer_.peek().text;

  Draft draft = read_form();
  Reading reading = finish(draft, validate_, line);
  for (const std::optional<Token>& stated : {count, draft.count}) {
    if (stated && stated->value != static_cast<std::int64_t>(reading.deal.size())) {
      refuse(stated->line, "input.wrong-count", stated->text, reading.deal.size());
    }
  }
  return reading;
}

// A test that is commented out counts when nothing else is there.
Reading Reader::read_comments(std::size_t last_line) {
  if (comments_ || !first_word_.empty() || lexer_.comments().empty())
    refuse(last_line, "input.empty");
  lexer_ = Lexer(source_of(comments_.emplace(lexer_.comments())));
  return read();
}

Draft Reader::read_form() {
  const bool json = starts_json(lexer_);
  const bool lists =
      !json && (starts_lists(lexer_, shape_) || (!header_.fields.empty() && shape_.numbers() > 0));
  Draft draft;
  if (json) {
    draft = read_json(lexer_, shape_);
  } else if (lists) {
    draft = read_lists(lexer_, shape_, mode_, header_);
  } else if (!header_.fields.empty()) {
    draft = read_columns(lexer_, shape_, header_);
  } else {
    NumberLines lines(lexer_, shape_, mode_);
    draft = shape_.read_plain(lines);
    draft.is_by_order = true;
  }
  if (mode_ != ReadMode::whole) return draft;
  read_to_end(draft, lists);
  if (draft.is_by_order && names_last_list_first(lexer_.comments(), shape_))
    warn_of_order(shape_, draft);
  return draft;
}

// After a deal may come its result, empty cells and, in source code, lines with no number.
void Reader::read_to_end(Draft& draft, bool is_code) {
  for (lexer_.skip_newline(); !lexer_.peek().is_end();) {
    if (const auto result = draft.expected ? std::nullopt : read_result()) {
      draft.expected = result;
      continue;
    }
    const Line line = line_ahead(lexer_, shape_);
    const bool is_blank = line.separators == line.tokens;
    if (line.holds_data || line.numbers > 0 || !(is_code || is_blank))
      refuse_rest(draft.fits_batch);
    if (line.count) draft.count = line.count;
    lexer_.take_line();
  }
}

std::optional<std::int64_t> Reader::read_result() {
  lexer_.skip_newline();
  const std::optional<StatedResult> result = result_ahead(lexer_, shape_);
  if (!result) return std::nullopt;
  const bool in_console = line_ahead(lexer_, shape_).is_console;
  for (std::size_t line = 0; line < result->lines; ++line) lexer_.take_line();
  if (in_console) skip_console();
  return result->value;
}

// Programmers' console goes on to say what the solution gave, and what it printed.
void Reader::skip_console() {
  for (bool printed = false; !lexer_.peek().is_end() && lexer_.peek().text != first_word_;
       lexer_.take_line()) {
    const Token& first = lexer_.peek();
    printed = printed || names_result(first);
    if (!printed && (first.is_number() || first.is("[{"))) return;
  }
}

// It says "a second deal" only if a batch would read both.
void Reader::refuse_rest(bool fits_batch) {
  const Token extra = lexer_.peek();
  try {
    mode_ = ReadMode::batch;
    if (fits_batch) read();
  } catch (const InputError&) {
    fits_batch = false;
  }
  if (fits_batch) refuse(extra.line, "input.second-deal");
  refuse_as_extra(extra);
}

}  // namespace cardgame::text
