// The message catalogue. Every sentence that a user sees is a line of messages/en.txt and
// messages/ko.txt, in which {0}, {1}, ... stand for arguments.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "cardgame/error.hpp"

namespace cardgame::text {

// The embedded file en.txt or ko.txt.
std::string_view catalogue_file(std::string_view name);

// An unknown id gives the id itself.
std::string translate(Language language, std::string_view id,
                      const std::vector<std::string>& arguments);

template <class Value>
std::string to_argument(const Value& value) {
  if constexpr (std::is_integral_v<Value>) {
    return std::to_string(value);
  } else {
    return std::string(value);
  }
}

template <class... Values>
Error error(std::string id, const Values&... values) {
  return Error(std::move(id), {to_argument(values)...});
}

// Speaks one language: say("deal.uneven", 3, 2).
struct Translator {
  Language language = Language::english;

  template <class... Values>
  std::string operator()(std::string_view id, const Values&... values) const {
    return translate(language, id, {to_argument(values)...});
  }
};

}  // namespace cardgame::text
