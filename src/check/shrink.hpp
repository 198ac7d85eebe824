// Looks for a smaller deal with the same verdict, within a budget of runs.
#pragma once

#include "check/trial.hpp"

namespace cardgame::check {

// Only a wrong answer or a crash is shrunk: any other failure is slow to repeat.
const Run& shrink(Trial& trial, const Run& failure);

}  // namespace cardgame::check
