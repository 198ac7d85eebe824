// The parts of a feedback page. Whatever is called `text` here is escaped, and `html` is not.
#pragma once

#include "games/lesson.hpp"

namespace cardgame::classroom {

std::string wrap(std::string_view tag, std::string_view html, std::string_view classes = "");
std::string tagged(std::string_view tag, std::string_view text, std::string_view classes = "");
std::string link(std::string_view file_name, std::string_view text);
std::string as_address(std::string_view file_name);

// Closed until the reader opens it.
std::string fold(std::string_view text, std::string_view html, std::string_view classes = "");

// `picture_html` goes right below the title.
std::string section_html(const Section& section, std::string_view picture_html = "");
std::string cards_html(const Position& position);
std::string source_html(std::string_view source, std::size_t faulty_line);  // 0 for none

}  // namespace cardgame::classroom
