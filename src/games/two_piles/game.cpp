#include <algorithm>
#include <array>

#include "games/two_piles/methods.hpp"
#include "games/two_piles/parts.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::two_piles::parts {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 3> move_names{"left", "both", "right"};
constexpr std::array<std::string_view, 3> korean_move_names{"왼쪽", "양쪽", "오른쪽"};
constexpr std::array<std::string_view, 4> method_names{"auto", "exhaustive", "memo", "table"};

Options options_of(const SolveOptions& options) {
  const auto* name = std::find(method_names.begin(), method_names.end(), options.method);
  return {static_cast<Method>(name - method_names.begin()), options.threads, options.progress};
}

void validate_deal(const Deal& deal, Limits limits) {
  const bool strict = limits == Limits::judge;
  validate(piles_of(deal), strict ? judge_size : max_cards, strict ? judge_card : max_value);
}

Score solve(const Deal& deal, const SolveOptions& options) {
  return best_score(piles_of(deal), options_of(options));
}

BestGame best_game(const Deal& deal, const SolveOptions& options) {
  const std::vector<Move> moves = best_moves(piles_of(deal), options_of(options));
  return {replay(piles_of(deal), moves), mapped(moves, [](Move move) { return name_of(move); })};
}

std::string move_json(std::string_view move) { return '"' + std::string(move) + '"'; }

Score replay_words(const Deal& deal, const Moves& moves) {
  Referee referee(piles_of(deal));
  for (const std::string& move : moves) referee.play(move_named(move));
  return referee.score();
}

}  // namespace

std::string name_of(Move move) { return std::string(move_names[static_cast<std::size_t>(move)]); }

Move move_named(std::string_view word) {
  for (std::size_t index = 0; index < move_names.size(); ++index) {
    const std::string_view name = move_names[index];
    if (word == name || word == name.substr(0, 1) || word == korean_move_names[index])
      return static_cast<Move>(index);
  }
  throw text::error("two-piles.not-a-move", text::printable(word, 24));
}

Moves read_moves(std::string_view line) {
  Moves moves;
  std::string lower = text::lowercase(line);
  for (const char* both : {"둘 다", "둘다"}) text::replace_all(lower, both, "both");
  for (const std::string_view word : text::split(lower, word_separators))
    moves.push_back(name_of(move_named(word)));
  return moves;
}

Game game() {
  return {
      .name = "two-piles",
      .names = {{"two-piles", Style::program},
                {"10835", Style::program},
                {"42896", Style::function}},
      .limits = {.seconds = 1,
                 .slow_languages_get_longer = true,
                 .megabytes = 256,
                 .marks = {{10, 31}, {25, 64}, {judge_size, 100}}},  // Baekjoon's
      .shape = {.fields = {{.name = "left", .is_list = true, .aliases = {"l", "왼쪽"}},
                           {.name = "right", .is_list = true, .aliases = {"r", "오른쪽"}}},
                .size_step = 1,
                .problem_numbers = {10835, 42896},
                .read_plain = read_plain},
      .solver = {.methods = {method_names.begin(), method_names.end()},
                 .validate = validate_deal,
                 .solve = solve,
                 .best_game = best_game,
                 .read_moves = read_moves,
                 .move_json = move_json,
                 .replay = replay_words},
      .dealer = dealer(),
      .mistakes = mistakes(),
      .teacher = teacher(),
      .tutor = {.study_deals = tables::study_deals,
                .review = tables::review,
                .sight = tables::sight},
  };
}

}  // namespace cardgame::two_piles::parts
