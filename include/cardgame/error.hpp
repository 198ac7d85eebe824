// What the library throws. An error keeps its id and arguments, so it can be shown in either
// language; what() is the English text.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

namespace cardgame {

enum class Language { english, korean };

class Error : public std::runtime_error {
 public:
  explicit Error(std::string id, std::vector<std::string> arguments = {});

  [[nodiscard]] const std::string& id() const noexcept { return id_; }
  [[nodiscard]] const std::vector<std::string>& arguments() const noexcept { return arguments_; }
  [[nodiscard]] std::string message(Language language) const;

 private:
  std::string id_;
  std::vector<std::string> arguments_;
};

// Thrown by replay(). The message gives the rule that was broken.
class IllegalMove : public Error {
 public:
  IllegalMove(std::size_t number, const Error& reason) : Error(reason), number_(number) {}

  // Which move, counted from 1.
  [[nodiscard]] std::size_t number() const noexcept { return number_; }

 private:
  std::size_t number_;
};

}  // namespace cardgame
