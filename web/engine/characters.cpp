// text/characters.hpp from Emscripten's C library, which has Unicode's tables built in.
#include "text/characters.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <cwctype>

namespace cardgame::text {

Character first_character(std::string_view text) {
  [[maybe_unused]] static const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8");
  wchar_t code = 0;
  std::mbstate_t state{};
  const std::size_t size = std::mbrtowc(&code, text.data(), text.size(), &state);
  if (size > text.size()) return {};
  return {static_cast<char32_t>(code), std::max<std::size_t>(size, 1), true};
}

std::size_t columns_of(char32_t code) { return std::max(0, wcwidth(code)); }

bool is_alphabetic(char32_t code) { return std::iswalpha(code) != 0; }

}  // namespace cardgame::text
