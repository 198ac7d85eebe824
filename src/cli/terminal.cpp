#include "cli/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <cstdio>
#include <memory>

#include "os/files.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

using Clock = std::chrono::steady_clock;

[[noreturn]] void fail_to_print() {
  if (errno == EPIPE) throw ClosedPipe();
  const std::string reason = os::reason_for(errno);
  throw MachineError("system.cannot-print", reason);
}

bool understands_codes(int descriptor) {
  return isatty(descriptor) == 1 && os::environment_value("TERM") != "dumb";
}

// A status line that wrapped could not be rewritten.
std::string cut_to_width(const std::string& line) {
  winsize size{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
  return text::shortened(line, (size.ws_col == 0 ? 80 : size.ws_col) - 1);
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void flush() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void tell(std::string_view text) { os::write_all(STDERR_FILENO, text); }

void complain(std::string_view message) { tell("cardgame: " + std::string(message) + "\n"); }

bool input_is_terminal() { return isatty(STDIN_FILENO) == 1; }

std::optional<std::string> ask(std::string_view question) {
  if (tcgetpgrp(STDERR_FILENO) != getpgrp()) return std::nullopt;
  const os::Descriptor terminal(open("/dev/tty", O_RDONLY | O_CLOEXEC));
  if (terminal.get() < 0) return std::nullopt;
  tcflush(terminal.get(), TCIFLUSH);  // what was typed before the question is no answer to it
  tell(question);
  const std::string line = os::read_once(terminal.get(), 4096);
  if (!line.ends_with('\n')) tell("\n");
  return line;
}

std::string inked(Ink ink, const std::string& text) {
  if (!understands_codes(STDOUT_FILENO) || !os::environment_value("NO_COLOR").empty()) return text;
  return "\x1b[" + std::to_string(static_cast<int>(ink)) + "m" + text + "\x1b[0m";
}

void StatusLine::show(const std::function<std::string()>& text) {
  if (Clock::now() - shown_at_ < std::chrono::milliseconds(100)) return;
  shown_at_ = Clock::now();
  if (!understands_codes(STDERR_FILENO)) return;
  tell("\r" + cut_to_width(text()) + "\x1b[K");
  visible_ = true;
}

void StatusLine::clear() {
  if (visible_) tell("\r\x1b[K");
  visible_ = false;
}

std::function<void(double)> solve_progress(text::Translator say) {
  // The estimate starts with the work that can be measured, not with the first engine's attempt.
  return [say, line = std::make_shared<StatusLine>(), started = Clock::now(),
          measured_from = Clock::now()](double share) mutable {
    if (share == 0) measured_from = Clock::now();
    if (Clock::now() - started < std::chrono::seconds(1)) return;
    line->show([&] {
      if (share == 0) return say("solve.working");
      const std::chrono::duration<double> spent = Clock::now() - measured_from;
      const auto filled = static_cast<std::size_t>(share * 20);
      return say("solve.progress", std::string(filled, '#') + std::string(20 - filled, '-'),
                 static_cast<int>(share * 100),
                 std::lround(std::ceil(spent.count() * (1 - share) / share)));
    });
  };
}

}  // namespace cardgame::cli
