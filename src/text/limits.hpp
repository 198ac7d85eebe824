// The product's limits on a deal, and the error that points at one of its numbers.
#pragma once

#include <cstddef>

#include "cardgame/error.hpp"

namespace cardgame {

inline constexpr std::size_t max_cards = 1'000'000;
inline constexpr int max_value = 1'000'000'000;
inline constexpr std::size_t max_deal_mebibytes = 64;

// A fault at one place in a deal, which the reader turns into a line number.
class DealError : public Error {
 public:
  DealError(std::size_t field_number, std::size_t card_index, const Error& reason)
      : Error(reason), field(field_number), index(card_index) {}

  std::size_t field;
  std::size_t index;
};

}  // namespace cardgame
