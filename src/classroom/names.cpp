#include "classroom/names.hpp"

#include <algorithm>

#include "text/decoder.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::classroom {
namespace {

constexpr std::size_t most_name_columns = 120;
constexpr std::size_t most_name_bytes = 200;  // of the 255 that a file system takes

// Windows keeps these for devices, whatever follows a dot.
bool is_device(std::string_view name) {
  const std::string_view stem = text::trim(name.substr(0, name.find('.')));
  const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                       text::within(stem[3], '0', '9');
  return is_port || text::is_among(stem, {"con", "prn", "aux", "nul"});
}

// Other letters may have a case or two forms, which Windows and macOS do not tell apart.
bool is_ascii_or_hangul(std::string_view name) {
  for (; !name.empty(); name.remove_prefix(text::first_character(name).size)) {
    const char32_t code = text::first_character(name).code;
    if (code > 127 && !text::is_syllable(code)) return false;
  }
  return true;
}

}  // namespace

std::string_view last_part(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view without_extension(std::string_view path) {
  const std::size_t dot = last_part(path).rfind('.');
  if (dot == 0 || dot == path.npos) return path;
  return path.substr(0, path.size() - last_part(path).size() + dot);
}

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string extension_of(std::string_view path) {
  return text::lowercase(path.substr(without_extension(path).size()));
}

std::string readable(std::string_view path) {
  return text::with_whole_hangul(text::decode_path(path));
}

std::string shown_name(std::string_view path) { return text::printable(readable(path)); }

std::pair<std::string, std::string_view> order_of(std::string_view path) {
  constexpr std::size_t widest = 20;
  const std::string name = readable(path);
  std::string padded;
  for (std::string_view rest = name; !rest.empty();) {
    const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
    if (digits > 0) padded.append(widest - std::min(digits, widest), '0');
    padded += rest.substr(0, std::max<std::size_t>(digits, 1));
    rest.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return {padded, path};
}

std::string flattened(std::string_view path) {
  std::string name = readable(path);
  for (char& byte : name) {
    if (text::contains(R"(/\:*?"<>|)", {&byte, 1}) || (byte & 0xE0) == 0) byte = '_';
  }
  name = text::shortened_within(name, most_name_columns);
  // Accents take bytes but no columns.
  std::size_t end = std::min(name.size(), most_name_bytes);
  while ((name[end] & 0xC0) == 0x80) --end;
  return name.substr(0, end);
}

std::string page_name(std::string_view student) {
  std::string name = flattened(student);
  std::replace(name.begin(), name.end(), '~', '_');
  if (name.starts_with('.') || is_device(text::lowercase(name))) name.insert(0, "_");
  // Windows does not tell Kim from kim.
  const bool is_faithful =
      text::lowercase(name) == student && name != "index" && is_ascii_or_hangul(name);
  return name + (is_faithful ? "" : "~" + text::fingerprint(student).substr(8)) + ".html";
}

}  // namespace cardgame::classroom
