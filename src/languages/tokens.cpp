#include "languages/tokens.hpp"

#include <algorithm>

namespace cardgame::languages {
namespace {

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

bool is_letter(char byte) {
  const int lower = byte | 0x20;
  return (lower >= 'a' && lower <= 'z') || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

// Of what opens with `skipped` bytes and ends with `closer`, or with the text.
std::size_t length_up_to(std::string_view text, std::size_t skipped, std::string_view closer,
                         bool has_escapes) {
  for (std::size_t at = skipped; at < text.size(); ++at) {
    if (text.substr(at).starts_with(closer)) return at + closer.size();
    if (has_escapes && text[at] == '\\') ++at;
  }
  return text.size();
}

std::size_t length_of_first(std::string_view text) {
  if (text.starts_with("//")) return length_up_to(text, 2, "\n", false);
  if (text.starts_with("/*")) return length_up_to(text, 2, "*/", false);
  if (text.starts_with(R"(""")")) return length_up_to(text, 3, text.substr(0, 3), true);
  if (text[0] == '"' || text[0] == '\'') return length_up_to(text, 1, text.substr(0, 1), true);
  if (text.starts_with("==") || text.starts_with("!=")) return 2;
  const auto goes_on = [&](char byte) {  // C++ may write 1'000
    return is_letter(byte) || is_digit(byte) || (byte == '\'' && is_digit(text[0]));
  };
  return std::max<std::size_t>(1,
                               std::find_if_not(text.begin(), text.end(), goes_on) - text.begin());
}

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view source) {
  std::vector<std::string_view> tokens;
  while (!source.empty()) {
    const std::string_view token = source.substr(0, length_of_first(source));
    source.remove_prefix(token.size());
    if ((token[0] & 0xFF) > ' ' && !token.starts_with("//") && !token.starts_with("/*"))
      tokens.push_back(token);
  }
  return tokens;
}

bool is_word(std::string_view token) { return is_letter(token[0]); }

}  // namespace cardgame::languages
