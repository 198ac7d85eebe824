// Decides which list is which.
#pragma once

#include "text/reader/forms.hpp"

namespace cardgame::text {

// A list, and what the words before it say.
struct FoundList {
  Numbers numbers;
  std::optional<std::size_t> named;     // the last name since the value before
  std::optional<std::size_t> assigned;  // by `=` or by a table's header
  bool has_label;                       // `=` or `:` comes before it
};

// A sentence may name a pile by chance, so names decide only if each list has its own, or if they
// are assigned. Otherwise the order does, with a warning if words suggest something else.
void place_lists(std::vector<FoundList> lists, const Shape& shape, const Header& header,
                 Draft& draft);

// Says which list was taken as the first.
void warn_of_order(const Shape& shape, Draft& draft);

}  // namespace cardgame::text
