#pragma once

#include <string>
#include <string_view>

namespace cardgame::cli {

// A JSON string, in which bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

}  // namespace cardgame::cli
