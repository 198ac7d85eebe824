// How a later run knows the files of a feedback folder for its own. A page ends in a fingerprint of
// its name and text, so one that a teacher has edited or copied is no longer ours to replace.
#pragma once

#include <string>
#include <string_view>

namespace cardgame::classroom {

inline constexpr const char* index_name = "index.html";
inline constexpr const char* marks_name = "marks.csv";
inline constexpr std::size_t most_page_mebibytes = 256;

bool may_be_page(std::string_view path);
// By its seal, even if that no longer fits: a page may have been edited, or copied anywhere.
bool is_page(std::string_view text);

std::string sealed(std::string_view name, const std::string& page);
// For the index to hold: a CSV has no place for a seal of its own.
std::string seal_of_marks(std::string_view csv);

// `index` is the text of the folder's index, if it has one.
bool is_as_written(std::string_view name, std::string_view bytes, std::string_view index);

}  // namespace cardgame::classroom
