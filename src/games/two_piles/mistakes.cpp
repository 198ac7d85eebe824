// The known wrong ideas, as rules that can be switched on. O(N²) time and O(N) memory at most.
#include <algorithm>
#include <limits>

#include "games/two_piles/parts.hpp"

namespace cardgame::two_piles::parts {
namespace {

enum Rule : unsigned {
  ties_score = 1U << 0,
  sum_below_max = 1U << 1,
  unreachable_states = 1U << 2,
  no_left_move = 1U << 3,
  no_both_move = 1U << 4,
  one_ending_only = 1U << 5,
  greedy_next_higher = 1U << 6,
  // No mistake alone, but an if/else that always scores changes what the others give.
  always_scores = 1U << 7,
  whole_last_column = 1U << 8,  // as one_ending_only, but the corner that `both` reaches counts too
  cards_as_text = 1U << 9,
  greedy_both_on_tie = 1U << 10,
};

bool beats(int left, int right, unsigned rules) {
  if (right == left) return (rules & ties_score) != 0;
  return (rules & cards_as_text) != 0 ? std::to_string(right) < std::to_string(left) : right < left;
}

Score greedy(Piles piles, unsigned rules) {
  Score score = 0;
  auto top = piles.left.begin();
  for (const int card : piles.right) {
    const auto higher =
        std::find_if(top, piles.left.end(), [&](int left) { return beats(left, card, rules); });
    if (higher != piles.left.end()) {
      top = higher;
      score += card;
    } else if (++top == piles.left.end()) {
      break;
    }
  }
  return score;
}

Score first_come(Piles piles, unsigned rules) {
  Score score = 0;
  for (auto [left, right] = piles; !left.empty() && !right.empty();) {
    const bool scores = beats(left[0], right[0], rules);
    const bool tie = left[0] == right[0];
    if (scores) score += right[0];
    if (scores || tie) right = right.subspan(1);
    if (!scores) left = left.subspan(1);
  }
  return score;
}

// The forward table, a row at a time.
Score table(Piles piles, unsigned rules) {
  constexpr Score never = std::numeric_limits<Score>::min() / 2;
  const Score blank = (rules & unreachable_states) != 0 ? 0 : never;
  const Score left_move = (rules & no_left_move) != 0 ? never : 0;
  const Score both_move = (rules & no_both_move) != 0 ? never : 0;
  const Score declining = (rules & always_scores) != 0 ? never : 0;
  std::vector<Score> row(piles.right.size() + 1, blank);
  row[0] = 0;
  Score best = 0;
  for (const int left : piles.left) {
    Score scored = never;
    Score diagonal = never;
    for (std::size_t j = 0; j < piles.right.size(); ++j) {
      const Score here = std::max(row[j], scored);
      const Score can_score = -static_cast<Score>(beats(left, piles.right[j], rules));  // a mask
      const Score passed = std::max(never, here + (declining & can_score));
      scored = here + piles.right[j] + (never & ~can_score);
      row[j] = std::max({blank, diagonal, passed + left_move});
      diagonal = passed + both_move;
    }
    best = std::max({best, row.back(), scored});
    row.back() = std::max(blank, diagonal);
  }
  if ((rules & whole_last_column) != 0) return std::max(best, row.back());
  if ((rules & one_ending_only) != 0) return best;
  return std::max(best, *std::max_element(row.begin(), row.end()));
}

Score answer(const Deal& deal, unsigned rules) {
  if ((rules & sum_below_max) != 0) {
    const int highest = *std::max_element(deal.fields[0].begin(), deal.fields[0].end());
    return sum_below(deal.fields[1], (rules & ties_score) != 0 ? highest + 1 : highest);
  }
  if ((rules & greedy_next_higher) != 0) return greedy(piles_of(deal), rules);
  if ((rules & greedy_both_on_tie) != 0) return first_come(piles_of(deal), rules);
  return table(piles_of(deal), rules);
}

std::vector<Mistake> models() {
  return {
      {"ties-score", ties_score, deal_of({1}, {1})},
      {.id = "sum-below-max",
       .rules = sum_below_max,
       .smallest = deal_of({2, 1}, {2, 1}),
       .needs_new_method = true},
      {.id = "unreachable-states",
       .rules = unreachable_states,
       .smallest = deal_of({2, 1}, {2, 1}),
       .needs_new_method = true},
      {"no-left-move", no_left_move, deal_of({1, 2}, {1, 1})},
      {"no-left-move", no_left_move | always_scores, deal_of({1, 2}, {1, 1})},
      {"no-both-move", no_both_move, deal_of({1, 2}, {2, 1})},
      {"one-ending-only", whole_last_column, deal_of({1, 1, 2}, {1, 2, 2})},
      {"one-ending-only", whole_last_column | always_scores, deal_of({1, 1, 2}, {1, 2, 2})},
      {"one-ending-only", one_ending_only, deal_of({1, 2}, {1, 2})},
      {"one-ending-only", one_ending_only | always_scores, deal_of({1, 2}, {1, 2})},
      {.id = "greedy-next-higher",
       .rules = greedy_next_higher,
       .smallest = deal_of({1, 1, 3}, {1, 3, 2}),
       .needs_new_method = true},
      {.id = "greedy-both-on-tie",
       .rules = greedy_both_on_tie,
       .smallest = deal_of({1, 2}, {1, 2}),
       .needs_new_method = true},
      {"cards-as-text", cards_as_text, deal_of({10}, {2})},
  };
}

}  // namespace

Score sum_below(std::span<const int> cards, int bound) {
  Score sum = 0;
  for (const int card : cards) sum += card < bound ? card : 0;
  return sum;
}

Mistakes mistakes() { return {.models = models, .answer = answer, .slow = slow_mistakes}; }

}  // namespace cardgame::two_piles::parts
