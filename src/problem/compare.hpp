// Compares two outputs word by word.
#pragma once

#include "problem/problem.hpp"

namespace cardgame {

struct Comparison {
  bool ignores_case = false;
  bool heeds_blanks = false;
  // Two numbers are alike if they are within either.
  std::optional<double> absolute_tolerance{};
  std::optional<double> relative_tolerance{};
};

// Its objection names the first place where they differ.
Ruling compare(std::string_view expected, std::string_view actual, const Comparison& how);

// Of two outputs that are alike: a judge that compares whole lines would tell them apart.
bool differ_in_spacing(std::string_view expected, std::string_view actual);

}  // namespace cardgame
