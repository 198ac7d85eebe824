// New inputs from old ones, with nothing but a validator.
#pragma once

#include "folder/rows.hpp"

namespace cardgame::folder {

// Gives a legal input that is no longer and `fails` too. That is asked only of legal inputs, and
// may throw SearchIsOver.
std::string shrink(const std::string& input, const Validate& validate,
                   const std::function<bool(const std::string&)>& fails);

// Each gives a legal input whose counts or values are at their bounds, or else one of the `seeds`.
// They can run side by side, and must not outlive `validate`. If that `reads_into_ints`, the end of
// an `int` is not taken for a bound.
using Growth = std::function<std::string()>;
std::vector<Growth> growths(std::vector<std::string> seeds, const Validate& validate,
                            bool reads_into_ints);

// One to give those two. It also refuses what a lax one would let pass: text after the end, and a
// count that no longer fits as it does in all the `legal` inputs.
Validate careful(const Validate& validate, const std::vector<std::string>& legal);

}  // namespace cardgame::folder
