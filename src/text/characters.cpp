#include "text/characters.hpp"

#include <utf8proc.h>

#include <memory>

namespace cardgame::text {

Character first_character(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (size <= 0) return {};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size), true};
}

std::size_t columns_of(char32_t code) { return utf8proc_charwidth(code); }

// Marks count, because they are part of the letter before them.
bool is_alphabetic(char32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
}

std::string composed(const std::string& text) {
  const std::unique_ptr<void, void (*)(void*)> made(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
  return made ? static_cast<const char*>(made.get()) : text;
}

}  // namespace cardgame::text
