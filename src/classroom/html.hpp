// The parts of a feedback page. Whatever is called `text` here is escaped, and `html` is not.
#pragma once

#include "problem/problem.hpp"
#include "text/sections.hpp"

namespace cardgame::classroom {

std::string wrap(std::string_view tag, std::string_view html, std::string_view classes = "");
std::string tagged(std::string_view tag, std::string_view text, std::string_view classes = "");
std::string link(std::string_view file_name, std::string_view text);
// With a blank before it. Unlike text, `bytes` come back exactly.
std::string attribute(std::string_view name, std::string_view bytes);
std::string unescaped(std::string_view html);

// Closed until the reader opens it.
std::string fold(std::string_view text, std::string_view html, std::string_view classes = "");

// `picture_html` goes right below the title.
std::string section_html(const Section& section, std::string_view picture_html = "");
std::string cards_html(const Picture& picture);
std::string source_html(std::string_view source, std::size_t faulty_line);  // 0 for none

struct File {
  std::string name;
  std::string text;
};

// The embedded file feedback.css.
std::string_view feedback_file(std::string_view name);

// A whole page, which names its problem and is sealed.
File document(const Problem& problem, const std::string& name, const std::string& title,
              std::string_view html, Translator say);
bool is_about(const Problem& problem, std::string_view page);

}  // namespace cardgame::classroom
