// In-process times, named SOLVER/SIZE/FAMILY. One iteration solves a deal of each seed.
// solve_speed.py turns them into ratios.
#include <benchmark/benchmark.h>

#include <future>

#include "anti_diagonal.hpp"
#include "games/two_piles/fast/dense.hpp"
#include "games/two_piles/methods.hpp"
#include "games/two_piles/parts.hpp"

namespace cardgame::two_piles::parts {
namespace {

constexpr int seeds = 3;

using Contender = std::function<Score(const Deal&)>;

void add(const std::string& name, std::size_t size, const Family& family, const Contender& solve) {
  const std::string title = name + "/" + std::to_string(size) + "/" + std::string(family.name);
  benchmark::RegisterBenchmark(title.c_str(), [=](benchmark::State& state) {
    std::vector<Deal> deals;
    for (int seed = 1; seed <= seeds; ++seed) {
      Random random(seed);
      deals.push_back(family.make(size, random));
    }
    Score total = 0;
    for ([[maybe_unused]] auto iteration : state) {
      total = 0;
      for (const Deal& deal : deals) total += solve(deal);
    }
    state.counters["deals"] = seeds;
    state.counters["total"] = static_cast<double>(total);  // so that the answers can be compared
  })->UseRealTime();
}

Contender with(const Options& options) {
  return [=](const Deal& deal) { return best_score(piles_of(deal), options); };
}

// What the machine's second core is worth when the threads share nothing.
Score twice_at_once(const Deal& deal) {
  const Contender alone = with({.threads = 1});
  auto other = std::async(std::launch::async, alone, std::cref(deal));
  const Score score = alone(deal);
  return std::min(score, other.get());
}

// Cards near a billion, which need 64-bit lanes.
Deal huge_cards(std::size_t size, Random& random) {
  Deal deal = all_games()[0].family("weak-left")->make(size, random);
  for (auto& pile : deal.fields) {
    for (int& card : pile) card *= 500'000;
  }
  return deal;
}

void add_all() {
  const Contender moves = [](const Deal& deal) {
    return replay(piles_of(deal), best_moves(piles_of(deal), {.threads = 1}));
  };
  for (const Family& family : dealer().families) {
    add("table", 2000, family, with({Method::table}));
    add("auto", 2000, family, with({}));
    add("auto", 20'000, family, with({.threads = 1}));
    add("anti-diagonal", 20'000, family,
        [](const Deal& deal) { return anti_diagonal_score(deal.fields[0], deal.fields[1]); });
    if (!family.name.starts_with("weak") && family.name != "sawtooth") continue;
    add("moves", 2000, family, moves);
    add("moves", 20'000, family, moves);
    add("auto", 50'000, family, with({.threads = 1}));
    add("two-threads", 50'000, family, with({.threads = 2}));
    add("two-solves", 50'000, family, twice_at_once);
  }
  add("table-wide", 2000, {"huge-cards", huge_cards}, with({Method::table}));
  add("auto-wide", 2000, {"huge-cards", huge_cards}, with({}));
  for (const Kernels& kernels : available_kernels()) {
    add("kernel-" + std::string(kernels.name), 20'000, *all_games()[0].family("weak-left"),
        [=](const Deal& deal) { return dense_score(piles_of(deal), kernels, {.threads = 1}); });
  }
}

}  // namespace
}  // namespace cardgame::two_piles::parts

int main(int count, char** words) {
  benchmark::Initialize(&count, words);
  cardgame::two_piles::parts::add_all();
  benchmark::RunSpecifiedBenchmarks();
}
