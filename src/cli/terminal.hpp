// Results go to standard output, and everything else to standard error.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "text/messages.hpp"

namespace cardgame::cli {

// Whoever read the output has gone, which needs no message.
struct ClosedPipe {};

// Both throw ClosedPipe or MachineError.
void print(std::string_view text);
void flush();

void tell(std::string_view text);
void complain(std::string_view message);  // cardgame: ...

bool input_is_terminal();

// A line from the user's terminal; standard input is left alone. Nothing, and no question, unless
// standard error is a terminal that has this program in its foreground.
std::optional<std::string> ask(std::string_view question);

enum class Ink { bold = 1, red = 31, green = 32, yellow = 33 };

// For standard output. Plain unless that is a terminal and NO_COLOR is unset.
std::string inked(Ink ink, const std::string& text);

// One line on standard error that is rewritten in place, on a terminal only.
class StatusLine {
 public:
  StatusLine() = default;
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { clear(); }

  // At most ten times a second.
  void show(const std::function<std::string()>& text);
  void clear();

 private:
  std::chrono::steady_clock::time_point shown_at_{};
  bool visible_ = false;
};

// After a second, shows a solve's progress and the time left. The line goes with the function.
std::function<void(double)> solve_progress(text::Translator say);

}  // namespace cardgame::cli
