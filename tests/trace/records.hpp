#pragma once

#include <algorithm>

#include "trace/trace.hpp"

namespace cardgame::trace {

// With | before each record, and ' for ".
inline Trace trace_of(std::string records, std::string_view output = "", bool has_crashed = false) {
  std::replace(records.begin(), records.end(), '\'', '"');
  std::replace(records.begin(), records.end(), '|', '\x1e');
  return read(output, records, 4, has_crashed).value();
}

}  // namespace cardgame::trace
