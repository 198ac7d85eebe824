#pragma once

#include "problem/problem.hpp"

namespace cardgame::folder {

// What a user types for one call: a row of that table, a call of `solution`, or a JSON array.
// Throws Error.
Case typed_call(std::string_view typed, const Signature& signature);

}  // namespace cardgame::folder
