// All that the commands and the page know of a game. Moves cross this line as the words
// that a user would type: "right", "keep 5 8 pay 5 8".
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "games/lesson.hpp"
#include "games/random.hpp"
#include "games/tutor.hpp"
#include "problem/problem.hpp"
#include "text/deal.hpp"
#include "text/reader/reader.hpp"

namespace cardgame {

using Moves = std::vector<std::string>;
inline constexpr std::string_view word_separators = " \t\r,;";  // in a typed move

enum class Limits { product, judge };

struct SolveOptions {
  std::string_view method = "auto";  // one of Solver::methods
  unsigned threads = 0;
  std::function<void(double)> progress{};
};

struct BestGame {
  Score answer;
  Moves moves;
};

struct Solver {
  std::vector<std::string_view> methods;
  void (*validate)(const Deal&, Limits);  // throws DealError
  Score (*solve)(const Deal&, const SolveOptions&);
  BestGame (*best_game)(const Deal&, const SolveOptions&);
  Moves (*read_moves)(std::string_view line);  // throws Error
  std::string (*move_json)(std::string_view move);
  Score (*replay)(const Deal&, const Moves&);  // throws IllegalMove
};

struct Family {
  std::string_view name;
  Deal (*make)(std::size_t size, Random&);
};

// Every deal from here is within the judges' limits, unless a family is asked for a larger one.
struct Dealer {
  std::size_t judge_size;  // the judges' largest
  std::size_t play_size;
  std::vector<Family> families;
  Deal (*play_deal)(std::size_t size, Random&);  // one that is fun to play by hand
  std::vector<Deal> (*examples)();
  std::vector<Deal> (*fixed_deals)();  // every tiny deal, and those known to expose a slip
  std::size_t small_deals;             // how many of the next a default check runs
  Deal (*small_deal)(Random&);
  std::vector<Deal> (*large_deals)(Random&);  // growing up to judge_size
  std::vector<Deal> (*smaller)(const Deal&);  // to try when shrinking, boldest first
};

// A changed rule that can be switched on in a solver.
struct Mistake {
  std::string_view id;            // two ways to model one mistake share an id
  unsigned rules;                 // bits for Mistakes::answer
  Deal smallest;                  // a deal on which it shows
  bool needs_new_method = false;  // it has no fix but the game's method, which mends any other too
  bool shows_nearly_always = false;  // so it says nothing about a particular deal
};

// A mistake that is known by which deals are out of time.
struct SlowMistake {
  std::string_view id;
  std::vector<Deal> slow;   // at least one of these
  std::vector<Deal> quick;  // and none of these
  bool needs_new_method = false;
  bool is_cured_by_a_memo = false;
};

struct Mistakes {
  std::vector<Mistake> (*models)();
  Score (*answer)(const Deal&, unsigned rules);
  std::vector<SlowMistake> (*slow)();

  [[nodiscard]] std::vector<Mistake> first_models() const;  // one for each id
};

struct Teacher {
  std::string (*summarize)(const Deal&, Translator);  // in a line or two, whatever its size
  // The moves as a table of at most `most_rows` rows.
  Table (*describe)(const Deal&, const Moves&, std::size_t most_rows, Translator);
  std::vector<Section> (*explain)(const Deal&, const BestGame&, std::string_view method,
                                  Translator);
  std::string (*draw)(const Deal&, const BestGame&, std::string_view method, Translator);  // SVG
  // For a report: where a wrong answer parts from the best game, which is null if an answer does
  // not tell, and the method worked on a small deal.
  std::string (*parting)(const Deal&, Score answer, Translator);
  WorkedMethod (*method)(const Deal&, bool is_forward, Translator);
  // A player decides a step at a time. A move, or a typed line, is one or more steps.
  Moves (*read_steps)(std::string_view line);                         // throws Error
  Position (*position)(const Deal&, const Moves& steps, Translator);  // throws IllegalMove
};

struct Game {
  std::string_view name;         // also the prefix of its messages
  std::vector<JudgeName> names;  // that one, and the judges' numbers
  JudgeLimits limits;
  Shape shape;
  Solver solver;
  Dealer dealer;
  Mistakes mistakes;
  Teacher teacher;
  Tutor tutor;

  [[nodiscard]] Score best(const Deal& deal) const { return solver.solve(deal, {}); }
  [[nodiscard]] const JudgeName* called(std::string_view word) const;
  [[nodiscard]] std::string message_id(std::string_view suffix) const;
  [[nodiscard]] const Family* family(std::string_view family_name) const;
  [[nodiscard]] text::Reader reader(text::ByteSource source, text::ReadMode mode,
                                    Limits enforced = Limits::product) const;
};

const std::vector<Game>& all_games();

std::vector<std::string_view> all_game_names();

// By any of its names. Throws Error.
const Game& find_game(std::string_view name);

}  // namespace cardgame
