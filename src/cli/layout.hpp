// Text for 80 columns, in which Hangul takes two. Every result ends with a line break.
#pragma once

#include <string>
#include <string_view>

#include "text/sections.hpp"

namespace cardgame::cli {

inline constexpr std::size_t line_width = 80;

std::string wrapped(std::string_view text, std::size_t indent = 0);

// The term, and the text beside it from column `indent` on.
std::string hanging(const std::string& term, std::string_view text, std::size_t indent);

std::vector<std::size_t> column_widths(const Table& table);
std::string laid_out(const Table& table, std::size_t indent = 2);

// With colours, if standard output takes them.
std::string laid_out(const std::vector<Section>& sections);

}  // namespace cardgame::cli
