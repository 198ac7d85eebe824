// Bytes to UTF-8. A byte-order mark may say UTF-16. Other text is UTF-8, or CP949 if less of it is
// broken that way. Bytes that are not text in the encoding become U+FFFD.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace cardgame::text {

// Fills some of the buffer and returns how much; 0 is the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

// `bytes` must outlive the source.
ByteSource source_of(std::string_view bytes);

// A whole file, in one encoding.
std::string decode(std::string_view bytes);

// Each part alone: a zip made on Windows puts CP949 names below a folder named in UTF-8.
std::string decode_path(std::string_view path);

// A stream cannot wait for its end, so each line is decoded alone, however its bytes arrive.
class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  // Reads from the source once, and appends what is complete. False if the end was met before.
  bool read(std::string& text);

  [[nodiscard]] std::size_t bytes_read() const { return bytes_read_; }

 private:
  ByteSource source_;
  std::string pending_;
  const char* utf16_ = nullptr;  // its name, with the byte order
  std::size_t bytes_read_ = 0;
  bool ended_ = false;
};

}  // namespace cardgame::text
