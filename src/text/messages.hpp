// The message catalogue. Every sentence that a user sees is a line of an en.txt and a ko.txt,
// in messages/ or in the folder of its game or language. {0}, {1}, ... stand for arguments.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "cardgame/error.hpp"

namespace cardgame::text {

// All the files called en.txt, or ko.txt, joined.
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

// Something to say, in whichever language is asked for later.
struct Message {
  template <class... Values>
  explicit Message(std::string message_id, const Values&... values)
      : id(std::move(message_id)), arguments{to_argument(values)...} {}
  Message(const Error& error) : id(error.id()), arguments(error.arguments()) {}

  std::string id;
  std::vector<std::string> arguments;
};

// Speaks one language: say("deal.uneven", 3, 2).
struct Translator {
  Language language = Language::english;
  // For a problem that is no card game: a deal is called an input, and a message whose id has
  // "any." in front stands for the plain one.
  bool is_general = false;

  template <class... Values>
  std::string operator()(std::string_view id, const Values&... values) const {
    return (*this)(Message(std::string(id), values...));
  }
  // Under the first of the `likelier_ids` that the catalogue has, or else under its own.
  std::string operator()(const Message& message, std::vector<std::string> likelier_ids = {}) const;
};

}  // namespace cardgame::text

namespace cardgame {
using text::Message;
using text::Translator;

// The machine fell short; the call, the input and the solution were fine.
class MachineError : public Error {
 public:
  explicit MachineError(const Error& reason) : Error(reason) {}
  template <class... Values>
  explicit MachineError(const char* id, const Values&... values)
      : Error(text::error(id, values...)) {}
};

// One part of a mistake's entry: "title", "idea", "why" or "fix".
inline std::string mistake_text(std::string_view id, std::string_view part, Translator say) {
  return say("mistake." + std::string(id) + "." + std::string(part));
}

}  // namespace cardgame
