// Students' names and paths, as people read them and as files are called after them.
#pragma once

#include <string>
#include <string_view>

namespace cardgame::classroom {

std::string_view last_part(std::string_view path);
std::string_view folder_of(std::string_view path);  // with its last slash
std::string extension_of(std::string_view path);    // in lower case, with its dot
std::string_view without_extension(std::string_view path);

// In UTF-8, with the Hangul that macOS writes letter by letter joined into syllables.
std::string readable(std::string_view path);
std::string shown_name(std::string_view path);  // and with no control characters

// For sorting as in a register: 2 comes before 10, and a name is in its place however it is
// encoded.
std::pair<std::string, std::string_view> order_of(std::string_view path);

// A path as one part of a path, which Windows takes too.
std::string flattened(std::string_view path);

// It hangs on that name alone, so no other student can change it or share it.
std::string page_name(std::string_view student);

}  // namespace cardgame::classroom
