// text/characters.hpp from Emscripten's C library, which has Unicode's tables built in, and from
// the browser.
#include "text/characters.hpp"

#include <emscripten.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <cwctype>

EM_JS(std::size_t, write_composed, (const char* text, char* out, std::size_t room),
      { return stringToUTF8(UTF8ToString(text).normalize(), out, room); })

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

std::string composed(const std::string& text) {
  std::string made(3 * text.size() + 1, '\0');  // the most that NFC makes of it
  made.resize(write_composed(text.c_str(), made.data(), made.size()));
  return made;
}

}  // namespace cardgame::text
