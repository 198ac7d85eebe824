// A pasted table as cells, and a cell as a value.
#pragma once

#include "problem/values.hpp"

namespace cardgame::folder {

struct TableRow {
  std::size_t line;  // where it starts, from 1
  std::vector<std::string> cells;
};

// Cells are parted by tabs, by Markdown's bars, or else by blanks. A heading above the table is
// left out, and so is all from a heading below it.
std::vector<TableRow> rows_in(std::string_view table);

// It takes what statements have beside JSON: curly or single quotes, True, {1, 2} and 1,000.
std::optional<Json> value_of_cell(std::string_view cell);

}  // namespace cardgame::folder
