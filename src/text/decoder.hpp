// Bytes to UTF-8, a piece at a time. A byte-order mark means UTF-8 or UTF-16; other text is UTF-8
// until that fails, and then CP949. Bytes that are not text in the encoding become U+FFFD.
#pragma once

#include <iconv.h>

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace cardgame::text {

// Fills some of the buffer and returns how much; 0 is the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

// `bytes` must outlive the source.
ByteSource source_of(std::string_view bytes);

class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  // Reads from the source once, and appends what is complete. False if the end was met before.
  bool read(std::string& text);

  [[nodiscard]] std::size_t bytes_read() const { return bytes_read_; }

 private:
  bool read_byte_order_mark();
  void convert_from(const char* encoding, std::size_t unit);
  void pass_utf8(std::string& text);
  void convert(std::string& text);

  ByteSource source_;
  std::string pending_;
  std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter_{nullptr, nullptr};
  std::size_t unit_ = 1;
  std::size_t bytes_read_ = 0;
  bool started_ = false;
  bool ended_ = false;
};

std::string decode(std::string_view bytes);

}  // namespace cardgame::text
