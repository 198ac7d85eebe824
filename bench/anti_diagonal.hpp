#pragma once

#include <vector>

// The best score, one anti-diagonal of the table at a time, in a loop that compilers vectorize.
int anti_diagonal_score(const std::vector<int>& left, const std::vector<int>& right);
