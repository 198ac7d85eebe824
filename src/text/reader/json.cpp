// One JSON object of numbers and lists. It is read from the same tokens as the other forms, so it
// streams, allows comments and odd spaces, and is refused in the user's language.
#include "text/reader/forms.hpp"

namespace cardgame::text {
namespace {

Token next_token(Lexer& lexer) {
  lexer.skip_newline();
  return lexer.take();
}

Token expect(Lexer& lexer, std::string_view symbols, const Token& brace) {
  Token token = next_token(lexer);
  if (token.is_end()) refuse(brace.line, "input.unclosed", "{", "}");
  if (!token.is(symbols)) refuse(token.line, "input.unexpected", token.text, symbols.substr(0, 1));
  return token;
}

Numbers read_value(Lexer& lexer, const Field& field, const Token& brace) {
  Numbers numbers;
  if (!field.is_list) {
    numbers.add(next_token(lexer));
    return numbers;
  }
  List list = read_list(lexer, expect(lexer, "[", brace));
  if (!list.closed) refuse_as_number(lexer.peek());
  return std::move(list.numbers);
}

}  // namespace

Draft read_json(Lexer& lexer, const Shape& shape) {
  Draft draft{std::vector<Numbers>(shape.fields.size())};
  const Token brace = lexer.take();
  do {
    expect(lexer, "\"", brace);
    const Token key = lexer.take();
    const auto field = field_named(shape, key);
    if (!field && !names_result(key) && !names_count(key)) {
      refuse(key.line, "input.unknown-key", key.text, shape.fields.front().name,
             shape.fields.back().name);
    }
    expect(lexer, "\"", brace);
    expect(lexer, ":", brace);
    if (field) {
      draft.place(shape, *field, read_value(lexer, shape.fields[*field], brace));
      continue;
    }
    const Token number = next_token(lexer);
    if (!number.is_number()) refuse_as_number(number);
    if (names_count(key)) {
      draft.count = number;
    } else {
      draft.expected = number.value;
    }
  } while (expect(lexer, "},", brace).is(","));
  if (!lexer.peek().ends_line()) refuse_as_extra(lexer.peek());
  draft.require_all(shape, brace.line);
  return draft;
}

}  // namespace cardgame::text
