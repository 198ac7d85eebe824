// What the words around a deal stand for.
#pragma once

#include <optional>

#include "text/deal.hpp"
#include "text/lexer.hpp"

namespace cardgame::text {

// The field that a word names: left, Left, leftPile, arr_left, 왼쪽카드. Not Copyright,
// unless it `is_assigned` to.
std::optional<std::size_t> field_named(const Shape& shape, const Token& token,
                                       bool is_assigned = false);
// A word that may stand beside a name and adds nothing: pile, 카드.
bool is_filler(const Token& token);
bool names_result(const Token& token);
bool names_count(const Token& token);
bool names_row_number(const Token& token);

}  // namespace cardgame::text
