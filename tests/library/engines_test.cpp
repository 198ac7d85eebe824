// Each engine of `auto` alone, on each instruction set, against the plain recurrence.
#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "games/random.hpp"
#include "games/two_piles/fast/dense.hpp"
#include "games/two_piles/fast/frontier.hpp"

namespace cardgame::two_piles {
namespace {

constexpr std::uint64_t no_budget = std::numeric_limits<std::uint64_t>::max();

struct Sample {
  Sample(std::size_t rows, std::size_t columns, int highest_left, int highest_right)
      : left(rows), right(columns) {
    Random random(rows * 100'003 + columns + highest_left);
    for (int& card : left) card = random.between(1, highest_left);
    for (int& card : right) card = random.between(1, highest_right);
  }

  [[nodiscard]] Piles piles() const { return {left, right}; }

  std::vector<int> left;
  std::vector<int> right;
};

// Raw pointers keep it quick in the sanitized builds, which do not optimize.
Score plain_recurrence(Piles piles) {
  std::vector<Score> cells(piles.right.size() + 1);
  Score* const row = cells.data();
  const int* const right = piles.right.data();
  for (std::size_t i = piles.left.size(); i-- > 0;) {
    const int left = piles.left[i];
    Score diagonal = 0;
    for (std::size_t j = piles.right.size(); j-- > 0;) {
      Score best = row[j] > diagonal ? row[j] : diagonal;
      if (right[j] < left && right[j] + row[j + 1] > best) best = right[j] + row[j + 1];
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row[0];
}

void expect_whole_game(Piles piles, const std::vector<Move>& moves, Score answer) {
  Referee referee(piles);
  for (const Move move : moves) referee.play(move);
  EXPECT_TRUE(referee.over());
  EXPECT_EQ(referee.score(), answer);
}

void expect_engines_agree(Piles piles) {
  SCOPED_TRACE(std::to_string(piles.left.size()) + " x " + std::to_string(piles.right.size()));
  const Score answer = plain_recurrence(piles);
  EXPECT_EQ(frontier_score(piles, no_budget, {}), answer);
  expect_whole_game(piles, frontier_moves(piles, no_budget, {}).value(), answer);

  const std::vector<Move> moves = dense_moves(piles, available_kernels().back(), {});
  expect_whole_game(piles, moves, answer);
  for (const Kernels& kernels : available_kernels()) {
    EXPECT_EQ(dense_score(piles, kernels, {}), answer) << kernels.name;
    EXPECT_EQ(dense_moves(piles, kernels, {}), moves) << kernels.name;
  }
}

// Ties, the judges' range, a weak left pile, and scores that need 64 bits.
void expect_engines_agree(std::size_t rows, std::size_t columns) {
  for (const auto& [left, right] :
       {std::pair{3, 3}, {2000, 2000}, {1000, 2000}, {700'000'000, 1'000'000'000}}) {
    expect_engines_agree(Sample(rows, columns, left, right).piles());
  }
}

TEST(Engines, AgreeAroundEveryLaneBoundary) {
  for (std::size_t size = 1; size <= 66; ++size) {
    expect_engines_agree(size, size);
    expect_engines_agree(67 - size, size);
  }
}

TEST(Engines, AgreeAroundEveryStripBoundary) {
  for (const Kernels& kernels : available_kernels()) {
    for (const std::size_t rows : {kernels.narrow.rows(), kernels.wide.rows()}) {
      for (const std::size_t size : {rows - 1, rows, rows + 1, 2 * rows + 1}) {
        expect_engines_agree(size, size);
      }
    }
  }
}

TEST(Engines, AgreeAroundEveryTileBoundary) {
  for (const std::size_t size :
       {255, 256, 257, 959, 960, 961, 1023, 1024, 1025, 2047, 2048, 2049}) {
    expect_engines_agree(size, 40);
    expect_engines_agree(40, size);
  }
  expect_engines_agree(Sample(2049, 2049, 1000, 2000).piles());
}

TEST(Engines, AgreeOnBothSidesOfTwoToThe31) {
  const std::vector<int> left(300, 1'000'000'000);
  for (const int excess : {-1, 0, 1}) {
    std::vector<int> right(300, 1);
    right[0] = right[150] = 999'999'999;
    right[299] = 147'483'353 + excess;
    ASSERT_EQ(plain_recurrence({left, right}), (Score{1} << 31) + excess);
    expect_engines_agree({left, right});
  }
}

TEST(Engines, NarrowLanesSurviveHugeCardsThatCannotScore) {
  std::vector<int> left(300, 999'999'999);
  std::vector<int> right(300, 1'000'000'000);
  right[100] = right[200] = 999'999'998;
  expect_engines_agree({left, right});
}

TEST(Frontier, GivesUpAtItsBudget) {
  EXPECT_EQ(frontier_score(Sample(500, 500, 1000, 2000).piles(), 100, {}), std::nullopt);
}

TEST(Frontier, FindsMovesForALargeShuffledDeal) {
  const Sample sample(200'000, 200'000, 2000, 2000);
  expect_whole_game(sample.piles(), frontier_moves(sample.piles(), no_budget, {}).value(),
                    frontier_score(sample.piles(), no_budget, {}).value());
}

TEST(Threads, ChangeNeitherScoreNorMoves) {
  // Large enough that the parts which the moves need are threaded too.
  const Sample sample(24'577, 24'577, 1000, 2000);
  const Kernels kernels = available_kernels().front();
  const std::vector<Move> moves = dense_moves(sample.piles(), kernels, {.threads = 1});
  EXPECT_EQ(dense_moves(sample.piles(), kernels, {.threads = 3}), moves);
  expect_whole_game(sample.piles(), moves, dense_score(sample.piles(), kernels, {.threads = 2}));
}

TEST(Threads, AgreeWithThePlainRecurrenceAroundTheirThreshold) {
  for (const auto& [columns, highest] : {std::pair{6249, 2000}, {6250, 2000}, {8193, 1 << 29}}) {
    const Sample sample(5120, columns, highest / 2, highest);
    const Score answer = plain_recurrence(sample.piles());
    for (const Kernels& kernels : available_kernels()) {
      EXPECT_EQ(dense_score(sample.piles(), kernels, {.threads = 3}), answer) << kernels.name;
    }
  }
}

TEST(Threads, ProgressRisesAndCanCancel) {
  const Sample sample(9000, 9000, 1000, 2000);
  std::vector<double> shares;
  const Kernels kernels = available_kernels().front();
  dense_score(sample.piles(), kernels,
              {.threads = 1, .progress = [&](double s) { shares.push_back(s); }});
  EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
  EXPECT_EQ(shares.back(), 1);
  const Options cancelling{.threads = 2,
                           .progress = [](double) { throw std::logic_error("stop"); }};
  EXPECT_THROW(dense_score(sample.piles(), kernels, cancelling), std::logic_error);
}

}  // namespace
}  // namespace cardgame::two_piles
