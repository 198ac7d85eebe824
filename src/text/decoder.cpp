#include "text/decoder.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "text/messages.hpp"
#include "text/unicode.hpp"

namespace cardgame::text {
namespace {

constexpr std::size_t piece_size = 16384;

struct Decoded {
  std::string text;
  std::size_t broken = 0;  // characters
};

bool is_ascii(std::string_view bytes) {
  unsigned char all = 0;
  for (const char byte : bytes) all |= static_cast<unsigned char>(byte);
  return all < 0x80;
}

Decoded from_utf8(std::string_view bytes) {
  Decoded result;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    result.text += character.valid ? bytes.substr(0, character.size) : replacement_text;
    result.broken += character.valid ? 0 : 1;
    bytes.remove_prefix(character.size);
  }
  return result;
}

// Takes the characters off `bytes`. With `more_comes`, half of one at the end stays there.
Decoded convert(const char* encoding, std::size_t unit, std::string& bytes, bool more_comes) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw error("input.encoding", encoding);
  Decoded result{std::string(3 * bytes.size(), '\0')};
  char* input = bytes.data();
  char* output = result.text.data();
  std::size_t left = bytes.size();
  std::size_t room = result.text.size();
  while (left > 0 && iconv(converter, &input, &left, &output, &room) == SIZE_MAX) {
    if (errno == EINVAL && more_comes) break;
    output += replacement_text.copy(output, room);
    room = result.text.data() + result.text.size() - output;
    input += std::min(unit, left);
    left -= std::min(unit, left);
    ++result.broken;
  }
  iconv_close(converter);
  result.text.resize(result.text.size() - room);
  bytes.erase(0, bytes.size() - left);
  return result;
}

// The one place that chooses between the two.
std::string from_utf8_or_cp949(std::string bytes) {
  Decoded utf8 = from_utf8(bytes);
  if (utf8.broken == 0) return std::move(utf8.text);
  Decoded cp949 = convert("CP949", 1, bytes, false);
  return std::move(cp949.broken < utf8.broken ? cp949.text : utf8.text);
}

// Takes any mark off the bytes. Null unless it says UTF-16.
const char* take_mark(std::string& bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return nullptr;
  const char* name = bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE";
  bytes.erase(0, 2);
  return name;
}

}  // namespace

ByteSource source_of(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t size = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(size);
    return size;
  };
}

std::string decode(std::string_view bytes) {
  std::string rest(bytes);
  const char* utf16 = take_mark(rest);
  return utf16 != nullptr ? convert(utf16, 2, rest, false).text : from_utf8_or_cp949(rest);
}

std::string decode_path(std::string_view path) {
  const std::size_t slash = path.find('/');
  const std::string first = from_utf8_or_cp949(std::string(path.substr(0, slash)));
  return slash == path.npos ? first : first + '/' + decode_path(path.substr(slash + 1));
}

bool Decoder::read(std::string& text) {
  if (ended_) return false;
  std::array<char, piece_size> piece;
  const std::string_view fresh(piece.data(), source_(piece));
  const bool at_start = bytes_read_ < 3 && bytes_read_ == pending_.size();
  bytes_read_ += fresh.size();
  ended_ = fresh.empty();
  if (utf16_ == nullptr && pending_.empty() && is_ascii(fresh)) {
    text += fresh;
    return true;
  }
  pending_ += fresh;
  if (at_start) utf16_ = take_mark(pending_);
  if (utf16_ != nullptr) {
    text += convert(utf16_, 2, pending_, !ended_).text;
  } else if (ended_ || fresh.find_first_of("\r\n") != fresh.npos) {
    std::string_view lines = pending_;
    if (!ended_) lines = lines.substr(0, lines.find_last_of("\r\n") + 1);
    for (std::string_view rest = lines; !rest.empty();) {
      const std::string_view line =
          rest.substr(0, std::min(rest.find_first_of("\r\n"), rest.size() - 1) + 1);
      text += is_ascii(line) ? std::string(line) : from_utf8_or_cp949(std::string(line));
      rest.remove_prefix(line.size());
    }
    pending_.erase(0, lines.size());
  }
  return true;
}

}  // namespace cardgame::text
