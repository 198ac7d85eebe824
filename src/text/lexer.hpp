// Text to tokens, holding only a few at a time. Spaces, comments and blank lines end here.
// It reads no further than the token asked for, so that a terminal gets its answer at once.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "cardgame/error.hpp"
#include "text/decoder.hpp"

namespace cardgame::text {

class InputError : public Error {
 public:
  InputError(std::size_t line_number, const Error& reason) : Error(reason), line(line_number) {}

  std::size_t line;
};

struct Token {
  enum class Kind { number, bad_number, word, symbol, newline, end };

  Kind kind = Kind::end;
  std::string text;        // cut short if it is long
  std::int64_t value = 0;  // of a number; it stops growing far above any score
  std::size_t line = 1;
  char gap = '\0';  // a tab if one was skipped before it, or else a space if anything was

  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] bool is_numeric() const { return is_number() || kind == Kind::bad_number; }
  [[nodiscard]] bool is_word() const { return kind == Kind::word; }
  [[nodiscard]] bool is_newline() const { return kind == Kind::newline; }
  [[nodiscard]] bool is_end() const { return kind == Kind::end; }
  [[nodiscard]] bool ends_line() const { return is_newline() || is_end(); }
  // Is it one of these ASCII symbols?
  [[nodiscard]] bool is(std::string_view symbols) const {
    return kind == Kind::symbol && text.size() == 1 && symbols.find(text[0]) != symbols.npos;
  }
};

// Throws InputError for bytes that are not text, and past the size limit of a deal.
class Lexer {
 public:
  explicit Lexer(ByteSource source) : decoder_(std::move(source)) {}

  const Token& peek(std::size_t ahead = 0);
  Token take();
  void skip_newline();
  // The rest of the line and its break are taken. Its text has no comment, and plain spaces.
  std::string take_line();

  // A fast path, for use right after take() gave a number: appends the plain numbers that follow
  // on the line, each after a space or, with `commas`, after a comma. It may stop at any point.
  void take_numbers(std::vector<int>& numbers, bool commas);

  // The text of the comments so far, each on the line that it had.
  [[nodiscard]] const std::string& comments() const { return comments_; }

  // The size limit counts from here, and the comments so far are dropped.
  void start_deal() {
    deal_start_ = decoder_.bytes_read();
    comments_.clear();
  }

 private:
  Token scan();
  bool comes(std::string_view text);
  bool starts_comment();
  char skip_blanks();
  void skip_comment();
  void scan_run(Token& token);
  bool has(std::size_t bytes);
  char32_t code_at(std::size_t offset = 0);
  void advance(std::string* kept = nullptr);

  Decoder decoder_;
  std::string buffer_;
  std::size_t position_ = 0;
  std::deque<Token> ahead_;
  std::string comments_;
  std::size_t comments_line_ = 1;
  std::size_t line_ = 1;
  std::size_t last_token_line_ = 1;
  std::size_t deal_start_ = 0;
  bool line_is_empty_ = true;
  bool after_return_ = false;
};

}  // namespace cardgame::text
