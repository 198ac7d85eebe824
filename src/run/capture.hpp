#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <span>
#include <string>
#include <utility>

#include "judge/job.hpp"
#include "os/spawn.hpp"

namespace cardgame::run {

// Reads one of the child's streams, and keeps its two ends.
class Capture {
 public:
  static constexpr std::size_t all = SIZE_MAX;

  explicit Capture(std::size_t kept_at_each_end) : kept_bytes_(kept_at_each_end) {
    fcntl(pipe_.reading.get(), F_SETFL, O_NONBLOCK);
  }

  [[nodiscard]] int reading() const { return pipe_.reading.get(); }
  [[nodiscard]] int writing() const { return pipe_.writing.get(); }
  [[nodiscard]] std::int64_t size() const { return size_; }

  bool read_some() {
    std::array<char, 65536> piece;
    const ssize_t size = read(reading(), piece.data(), piece.size());
    if (size <= 0) return false;
    size_ += size;
    if (kept_bytes_ == all) {
      kept_.append(piece.data(), size);
      return true;
    }
    for (const char byte : std::span(piece.data(), size)) add(byte);
    if (kept_.size() > 2 * kept_bytes_)
      kept_.replace(kept_bytes_, kept_.size() - 2 * kept_bytes_, judge::cut_mark);
    return true;
  }

  std::string finish() {
    while (read_some()) {
    }
    size_ = blanks_ = 0;
    return std::exchange(kept_, {});
  }

 private:
  // A long run of blanks is cut short, so that it cannot push the answer out of what is kept.
  void add(char byte) {
    blanks_ = byte == ' ' || (byte >= '\t' && byte <= '\r') ? blanks_ + 1 : 0;
    if (blanks_ <= 200) kept_ += byte;
  }

  std::size_t kept_bytes_;
  os::Pipe pipe_;
  std::string kept_;
  std::int64_t size_ = 0;
  std::int64_t blanks_ = 0;
};

}  // namespace cardgame::run
