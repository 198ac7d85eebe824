// Tells a table's header from a title, by the rows under it. Only for a deal that is all lists.
#pragma once

#include "text/reader/line.hpp"
#include "text/reader/reader.hpp"

namespace cardgame::text {

// If the line ahead is one. Throws if the rows under it could as well be the lists themselves.
std::optional<Header> header_ahead(Lexer& lexer, const Line& line, const Shape& shape);

// The same for `#  left  right`, which the lexer has passed over as a comment.
std::optional<Header> header_in_comment(Lexer& lexer, const Shape& shape);

}  // namespace cardgame::text
