#include "text/decoder.hpp"

#include <array>
#include <cerrno>
#include <cstdint>

#include "text/messages.hpp"
#include "text/unicode.hpp"

namespace cardgame::text {
namespace {

constexpr std::size_t piece_size = 16384;

bool is_ascii(std::string_view bytes) {
  unsigned char all = 0;
  for (const char byte : bytes) all |= static_cast<unsigned char>(byte);
  return all < 0x80;
}

}  // namespace

ByteSource source_of(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t size = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(size);
    return size;
  };
}

bool Decoder::read(std::string& text) {
  if (ended_) return false;
  std::array<char, piece_size> piece;
  const std::size_t size = source_(piece);
  pending_.append(piece.data(), size);
  bytes_read_ += size;
  ended_ = size == 0;
  if (!started_ && !read_byte_order_mark()) return true;
  if (!converter_) pass_utf8(text);
  if (converter_) convert(text);
  return true;
}

// False while too few bytes have come to tell.
bool Decoder::read_byte_order_mark() {
  if (!ended_ && pending_.size() < 3 && !is_ascii(pending_)) return false;
  if (pending_.starts_with("\xEF\xBB\xBF")) {
    pending_.erase(0, 3);
  } else if (pending_.starts_with("\xFF\xFE") || pending_.starts_with("\xFE\xFF")) {
    convert_from(pending_[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE", 2);
    pending_.erase(0, 2);
  }
  return started_ = true;
}

void Decoder::convert_from(const char* encoding, std::size_t unit) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw error("input.encoding", encoding);
  converter_ = {converter, iconv_close};
  unit_ = unit;
}

void Decoder::pass_utf8(std::string& text) {
  std::string_view rest = is_ascii(pending_) ? std::string_view() : pending_;
  while (!rest.empty() && (ended_ || sequence_size(rest[0]) <= rest.size())) {
    const Character character = first_character(rest);
    if (!character.valid) return convert_from("CP949", 1);
    rest.remove_prefix(character.size);
  }
  const std::size_t complete = pending_.size() - rest.size();
  text.append(pending_, 0, complete);
  pending_.erase(0, complete);
}

void Decoder::convert(std::string& text) {
  char* input = pending_.data();
  std::size_t input_size = pending_.size();
  while (input_size > 0) {
    std::array<char, piece_size> piece;
    char* output = piece.data();
    std::size_t room = piece.size();
    const bool stopped = iconv(converter_.get(), &input, &input_size, &output, &room) == SIZE_MAX;
    const int reason = stopped ? errno : 0;
    text.append(piece.data(), output);
    if (reason == EINVAL && !ended_) break;  // the rest of this character is still to come
    if (reason == EINVAL || reason == EILSEQ) {
      text += replacement_text;
      const std::size_t skipped = std::min(unit_, input_size);
      input += skipped;
      input_size -= skipped;
    }
  }
  pending_.erase(0, pending_.size() - input_size);
}

std::string decode(std::string_view bytes) {
  Decoder decoder(source_of(bytes));
  std::string text;
  while (decoder.read(text)) {
  }
  return text;
}

}  // namespace cardgame::text
