#include "judge/languages/style.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::size_t end_of(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == npos ? text.size() : at + closer.size();
}

// A quote that is not closed on its line, as in 1'000, is no string.
std::size_t string_length(std::string_view text) {
  for (std::size_t at = 1; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == text[0]) return at + 1;
    if (text[at] == '\\') ++at;
  }
  return 1;
}

// How many parameters a call must fill and may fill. `list` starts at its parenthesis.
bool takes(std::string_view list, std::size_t count) {
  std::size_t all = 1;
  std::size_t with_default = 0;
  int depth = 0;
  char last = '(';
  for (const char byte : list) {
    if (byte == '(' || byte == '[' || byte == '<' || byte == '{') ++depth;
    if (byte == ')' || byte == ']' || byte == '>' || byte == '}') --depth;
    if (depth == 0) break;
    if (depth == 1 && byte == ',') ++all;
    if (depth == 1 && byte == '=') ++with_default;
    if (byte > ' ' || byte < 0) last = byte;
  }
  if (last == '(' || last == ',') --all;
  return count <= all && count + with_default >= all;
}

// A call counts as much as a definition: both show how many arguments there are.
bool has_solution(std::string_view code, std::size_t parameters) {
  constexpr std::string_view name = "solution";
  for (auto at = find_word(code, name); at != npos; at = find_word(code, name, at + 1)) {
    std::string_view rest = text::trim(code.substr(at + name.size(), 2000));
    if (rest.starts_with('=')) {
      rest = text::trim(rest.substr(1));
      if (rest.starts_with("lambda")) return true;
      if (rest.starts_with("function")) rest.remove_prefix(std::min(rest.size(), rest.find('(')));
    }
    if (rest.starts_with('(') && takes(rest, parameters)) return true;
  }
  return false;
}

}  // namespace

std::string without_comments(std::string_view source, std::string_view line_comment) {
  const bool python = line_comment == "#";
  std::string code;
  while (!source.empty()) {
    std::size_t length = 0;
    if (source.starts_with(line_comment)) {
      length = std::min(source.size(), source.find_first_of("\r\n"));
    } else if (python && (source.starts_with(R"(""")") || source.starts_with("'''"))) {
      length = end_of(source, source.substr(0, 3), 3);
    } else if (!python && source.starts_with("/*")) {
      length = end_of(source, "*/", 2);
    }
    if (length > 0) {
      code += ' ';
    } else {
      length = source[0] == '"' || source[0] == '\'' ? string_length(source) : 1;
      code += source.substr(0, length);
    }
    source.remove_prefix(length);
  }
  return code;
}

bool is_name_byte(char byte) {
  const auto lower = static_cast<unsigned char>(byte | 0x20);
  return (lower >= 'a' && lower <= 'z') || lower >= 0x80 || (byte >= '0' && byte <= '9') ||
         byte == '_' || byte == '$';
}

std::size_t find_word(std::string_view code, std::string_view word, std::size_t from) {
  for (auto at = code.find(word, from); at != npos; at = code.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_name_byte(code[at - 1])) &&
        (end == code.size() || !is_name_byte(code[end]))) {
      return at;
    }
  }
  return npos;
}

std::vector<Style> likely_styles(std::string_view code, const Toolchain& toolchain,
                                 const Shape& shape) {
  const std::size_t lengths = toolchain.name == "C" ? shape.lists() : 0;
  if (!has_solution(code, shape.fields.size() + lengths)) return {Style::program};
  const bool reads = text::contains_any(code, toolchain.input_signs);
  return reads ? std::vector{Style::function, Style::program} : std::vector{Style::function};
}

}  // namespace cardgame::judge
