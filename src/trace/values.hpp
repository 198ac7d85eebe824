// From the values of a trace's records to what is drawn.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "trace/trace.hpp"

namespace cardgame::trace {

// A grid is cut to `side` columns and, unless it is a list of short records, to as many rows.
// Throws Json::exception.
Value value_of(const nlohmann::ordered_json& json, std::size_t side);

// The items of a list or a set, with 0 for each that is no whole number. Otherwise none.
std::vector<int> numbers_in(const Value& value);

// Empty outside the value.
std::string_view cell_of(const Value& value, int row, int column);

}  // namespace cardgame::trace
