#include "text/lexer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "text/limits.hpp"
#include "text/messages.hpp"
#include "text/unicode.hpp"

namespace cardgame::text {
namespace {

constexpr char32_t no_code = 0x110000;  // past the end of the input
constexpr std::size_t kept_bytes = 48;
constexpr std::int64_t saturation = 100'000'000'000'000'000;

bool is_digit(char32_t code) { return within(code, '0', '9'); }

bool is_line_break(char32_t code) {
  return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

// Markdown's backticks are no part of a deal either.
bool is_space(char32_t code) {
  return code == ' ' || code == '\t' || code == '`' || code == '\v' || code == '\f' ||
         code == 0xA0 || within(code, 0x2000, 0x200B) || code == 0x202F || code == 0x205F ||
         code == 0x3000 || code == 0xFEFF;
}

bool is_letter(char32_t code) { return code == '_' || is_alphabetic(code); }

// What would change a number's value if it were dropped from the front.
bool is_number_prefix(char32_t code) {
  return code == '-' || code == '+' || code == '.' || within(code, 0x2010, 0x2015) ||
         code == 0x2212 || code == 0xFF0D;
}

struct Digits {
  std::size_t count;
  int value;
};

// Up to eight digits at once, with no branch on their count.
Digits leading_digits(const char* text) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, text, sizeof bytes);
  bytes ^= 0x3030303030303030;
  const std::uint64_t others = ((bytes + 0x7676767676767676) | bytes) & 0x8080808080808080;
  const auto count = static_cast<std::size_t>(std::countr_zero(others)) / 8;
  if (count == 0) return {0, 0};
  bytes <<= 64 - 8 * count;
  bytes = (bytes * 10 + (bytes >> 8)) & 0x00FF00FF00FF00FF;
  bytes = (bytes * 100 + (bytes >> 16)) & 0x0000FFFF0000FFFF;
  return {count, static_cast<int>((bytes * 10000 + (bytes >> 32)) & 0xFFFFFFFF)};
}

}  // namespace

const Token& Lexer::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead) ahead_.push_back(scan());
  return ahead_[ahead];
}

Token Lexer::take() {
  if (ahead_.empty()) return scan();
  Token token = std::move(ahead_.front());
  ahead_.pop_front();
  return token;
}

void Lexer::skip_newline() {
  if (peek().is_newline()) take();
}

std::string Lexer::take_line() {
  std::string line;
  for (Token token = take(); !token.ends_line(); token = take()) {
    line.append(token.gap != '\0' && !line.empty() ? " " : "").append(token.text);
  }
  return line;
}

void Lexer::take_numbers(std::vector<int>& numbers, bool commas) {
  constexpr std::ptrdiff_t longest = 12;  // a comma, a space, nine digits and what ends them
  if (std::endian::native != std::endian::little || !ahead_.empty()) return;
  const char* done = buffer_.data() + position_;
  for (const char* const end = buffer_.data() + buffer_.size(); end - done >= longest;) {
    const char* next = done + 1;
    if (*done != (commas ? ',' : ' ')) break;
    if (commas && *next == ' ') ++next;
    auto [count, value] = leading_digits(next);
    next += count;
    if (count == 8 && is_digit(*next)) value = value * 10 + (*next++ - '0');
    if (count == 0 || (*next != ' ' && *next != ',')) break;
    numbers.push_back(value);
    done = next;
  }
  position_ = static_cast<std::size_t>(done - buffer_.data());
}

bool Lexer::has(std::size_t bytes) {
  while (buffer_.size() - position_ < bytes) {
    buffer_.erase(0, position_);
    position_ = 0;
    if (!decoder_.read(buffer_)) return false;
    if (decoder_.bytes_read() - deal_start_ > max_deal_mebibytes << 20) {
      throw InputError(line_, error("input.too-long", max_deal_mebibytes));
    }
  }
  return true;
}

char32_t Lexer::code_at(std::size_t offset) {
  if (!has(offset + 1)) return no_code;
  const auto byte = static_cast<unsigned char>(buffer_[position_ + offset]);
  if (byte < 0x80) return byte;
  return first_character(std::string_view(buffer_).substr(position_ + offset)).code;
}

void Lexer::advance(std::string* kept) {
  const char32_t code = code_at();
  if (is_line_break(code) && !(code == '\n' && after_return_)) ++line_;
  after_return_ = code == '\r';
  const std::size_t size =
      code < 0x80 ? 1 : first_character(std::string_view(buffer_).substr(position_)).size;
  if (kept != nullptr && kept->size() < kept_bytes) kept->append(buffer_, position_, size);
  position_ += size;
}

bool Lexer::comes(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (code_at(offset) != static_cast<char32_t>(text[offset])) return false;
  }
  return true;
}

// A Markdown fence with a language's name counts as one. A spreadsheet's error does not: its row
// would vanish.
bool Lexer::starts_comment() {
  constexpr std::array errors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
  if (line_is_empty_ && comes("```") && is_letter(code_at(3))) {
    std::size_t end = 3;
    while (within(code_at(end) | 0x20, 'a', 'z') || is_digit(code_at(end)) || code_at(end) == '+')
      ++end;
    return is_line_break(code_at(end));
  }
  if (!comes("#")) return comes("//");
  return std::none_of(errors.begin(), errors.end(), [&](const char* one) { return comes(one); });
}

void Lexer::skip_comment() {
  const std::size_t first_line = line_;
  const bool is_block = comes("/*");
  comments_.append(first_line - comments_line_, '\n');
  position_ += is_block ? 2 : 0;
  while (!is_block && (comes("#") || comes("/"))) advance();
  while (is_block ? !comes("*/") : code_at() != no_code && !is_line_break(code_at())) {
    if (code_at() == no_code) throw InputError(first_line, error("input.unclosed", "/*", "*/"));
    const std::size_t start = position_;
    advance();
    while (!is_block && position_ < buffer_.size() && within(buffer_[position_], ' ', '~'))
      ++position_;
    comments_.append(buffer_, start, position_ - start);
  }
  position_ += is_block ? 2 : 0;
  comments_line_ = line_;
}

char Lexer::skip_blanks() {
  for (char gap = '\0';; gap = gap == '\t' ? gap : ' ') {
    const char32_t code = code_at();
    if (starts_comment() || comes("/*")) {
      skip_comment();
    } else if (is_space(code) || (is_line_break(code) && line_is_empty_)) {
      if (code == '\t') gap = '\t';
      advance();
    } else {
      return gap;
    }
  }
}

// A word, or a number with whatever sticks to it: 2.5 and 1e3 are one bad number each.
void Lexer::scan_run(Token& token) {
  for (char32_t code = code_at();
       is_digit(code) || is_letter(code) || (code == '.' && token.is_numeric()); code = code_at()) {
    if (token.is_number() && !is_digit(code)) token.kind = Token::Kind::bad_number;
    if (token.is_number()) token.value = std::min(saturation, token.value * 10 + (code - '0'));
    advance(&token.text);
  }
}

Token Lexer::scan() {
  Token token;
  token.gap = skip_blanks();
  const char32_t code = code_at();
  token.line = last_token_line_ = code == no_code ? last_token_line_ : line_;
  line_is_empty_ = is_line_break(code);
  if (code == no_code) return token;

  if (is_line_break(code)) {
    token.kind = Token::Kind::newline;
    advance();
  } else if (is_control(code) || code == replacement) {
    throw InputError(line_, error("input.not-text"));
  } else if (is_digit(code) || is_letter(code)) {
    token.kind = is_digit(code) ? Token::Kind::number : Token::Kind::word;
    scan_run(token);
  } else {
    advance(&token.text);
    const bool prefix = is_number_prefix(code) && is_digit(code_at());
    token.kind = prefix ? Token::Kind::bad_number : Token::Kind::symbol;
    if (prefix) scan_run(token);
  }
  return token;
}

}  // namespace cardgame::text
