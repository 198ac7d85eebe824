// libc++ has no header of this name, nor the two functions of GCC's that solutions often use.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 202002L
#include <bit>
#include <format>
#include <print>
#include <ranges>
#include <span>
#endif

namespace std {
template <class Number>
Number cardgame_gcd(Number a, Number b) {
  return b == 0 ? a : cardgame_gcd(b, a % b);
}
constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
}  // namespace std
#define __gcd cardgame_gcd
