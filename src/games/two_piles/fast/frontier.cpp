// Go through the right cards in order. A state is a left position and the points lost so far.
// A lower position is never worse, so a state survives only if it has lost less than all below it.
// States that have lost more than a cap are dropped; the cap grows until a whole game fits under
// it.
#include "games/two_piles/fast/frontier.hpp"

#include <algorithm>

#include "games/two_piles/fast/higher_card.hpp"
#include "games/two_piles/fast/trail.hpp"

namespace cardgame::two_piles {
namespace {

struct State {
  Score lost;
  std::uint32_t position;
  Trail::Index last_turn;
};

template <bool with_moves>
class Frontier {
 public:
  Frontier(Piles piles, std::uint64_t budget, const Options& options)
      : piles_(piles), higher_(piles.left), budget_(budget), options_(options) {
    for (const int card : piles.right) total_ += worth(card);
  }

  // False if the budget ran out.
  bool solve() {
    for (Score cap = higher_.highest();; cap *= 4) {
      if (!search(cap)) return false;
      if (best_.lost <= cap) return true;
    }
  }

  [[nodiscard]] Score score() const { return total_ - best_.lost; }
  [[nodiscard]] std::vector<Move> moves() const { return trail_.moves_to(best_.last_turn, piles_); }

 private:
  // A card that no left card beats is no loss to any game.
  [[nodiscard]] int worth(int card) const { return card < higher_.highest() ? card : 0; }

  bool search(Score cap) {
    trail_ = {};
    best_ = {cap + 1, 0, Trail::start};
    states_.assign(1, {0, 0, Trail::start});
    Score unplayed = total_;
    int weakest = piles_.left[0];
    for (std::size_t column = 0; column < piles_.right.size(); ++column) {
      const int card = piles_.right[column];
      unplayed -= worth(card);
      if (card < weakest) continue;  // every state scores, so none changes
      if (!spend(states_.size()) || !tidy_trail()) return false;
      weakest = advance(column, unplayed);
      if (states_.empty()) return true;
    }
    if (states_.back().lost < best_.lost) best_ = states_.back();
    return true;
  }

  // Takes every state past one right card, keeping them in order of position.
  // Returns the lowest left card that any of them now shows.
  int advance(std::size_t column, Score unplayed) {
    const int card = piles_.right[column];
    const std::size_t end = piles_.left.size();
    next_.clear();
    Score to_beat = best_.lost;
    const auto keep = [&](const State& from, std::size_t position, Score lost, Move move) {
      if (lost >= to_beat) return;
      to_beat = lost;
      if (!next_.empty() && next_.back().position == position) next_.pop_back();
      next_.push_back(after(from, column, position, lost, move));
    };

    // Neighbours that cannot score share their next higher card. The last of them has lost least.
    const State* jumper = nullptr;
    std::size_t target = 0;
    for (const State& state : states_) {
      if (jumper != nullptr && target <= state.position) {
        if (target < state.position) keep(*jumper, target, jumper->lost, Move::left);
        jumper = nullptr;
      }
      if (card < piles_.left[state.position]) {
        keep(state, state.position, state.lost, Move::right);
        continue;
      }
      const Score lost = state.lost + worth(card);
      if (state.position + 1 < end) {
        keep(state, state.position + 1, lost, Move::both);
      } else if (lost + unplayed < best_.lost) {
        best_ = after(state, column, end, lost + unplayed, Move::both);
      }
      if (jumper == nullptr) target = higher_.find(state.position + 1, card);
      jumper = &state;
    }
    if (jumper != nullptr && target < end) keep(*jumper, target, jumper->lost, Move::left);

    states_.swap(next_);
    int weakest = higher_.highest();
    for (const State& state : states_) weakest = std::min(weakest, piles_.left[state.position]);
    return weakest;
  }

  State after(const State& from, std::size_t column, std::size_t position, Score lost, Move move) {
    State state{lost, static_cast<std::uint32_t>(position), from.last_turn};
    if (with_moves && move != Move::right) {
      state.last_turn =
          trail_.add({from.last_turn, static_cast<std::uint32_t>(column), state.position, move});
    }
    return state;
  }

  bool spend(std::size_t states) {
    constexpr std::uint64_t report_every = 1 << 22;
    const bool report = (spent_ + states) / report_every != spent_ / report_every;
    spent_ += states;
    // How much work is left is unknown here, but the caller gets its chance to cancel.
    if (report && options_.progress) options_.progress(0);
    return spent_ <= budget_;
  }

  // False if the games that are still alive need more than linear memory.
  bool tidy_trail() {
    if (!with_moves || trail_.size() < tidy_at_) return true;
    std::vector<Trail::Index*> alive{&best_.last_turn};
    for (State& state : states_) alive.push_back(&state.last_turn);
    trail_.keep_only(alive);
    tidy_at_ = 2 * trail_.size() + small_trail;
    return trail_.size() < 2 * piles_.right.size() + small_trail;
  }

  static constexpr std::size_t small_trail = 1 << 16;

  Piles piles_;
  HigherCard higher_;
  std::uint64_t budget_;
  const Options& options_;
  std::uint64_t spent_ = 0;
  Score total_ = 0;
  State best_{};  // the best finished game
  std::vector<State> states_;
  std::vector<State> next_;
  Trail trail_;
  std::size_t tidy_at_ = small_trail;
};

}  // namespace

std::optional<Score> frontier_score(Piles piles, std::uint64_t budget, const Options& options) {
  Frontier<false> frontier(piles, budget, options);
  if (!frontier.solve()) return std::nullopt;
  return frontier.score();
}

std::optional<std::vector<Move>> frontier_moves(Piles piles, std::uint64_t budget,
                                                const Options& options) {
  Frontier<true> frontier(piles, budget, options);
  if (!frontier.solve()) return std::nullopt;
  return frontier.moves();
}

}  // namespace cardgame::two_piles
