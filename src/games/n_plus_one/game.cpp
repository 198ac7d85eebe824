#include "games/n_plus_one/methods.hpp"
#include "games/n_plus_one/parts.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

Options options_of(const SolveOptions& options) {
  return {options.method == "exhaustive" ? Method::exhaustive : Method::greedy};
}

void validate_deal(const Deal& deal, Limits limits) {
  const Deck deck = deck_of(deal);
  const bool strict = limits == Limits::judge;
  validate(deck, strict ? judge_size : max_cards, strict ? deck.size() : max_value);
}

Score solve(const Deal& deal, const SolveOptions& options) {
  return best_round(deck_of(deal), options_of(options));
}

BestGame best_game(const Deal& deal, const SolveOptions& options) {
  const std::vector<Move> moves = best_moves(deck_of(deal), options_of(options));
  BestGame best{replay(deck_of(deal), moves), {}};
  for (const Move& move : moves) best.moves.push_back(written({move.keep, move.pay}));
  return best;
}

Moves read_moves(std::string_view line) {
  if (text::trim(line).empty()) return {};
  const Move move = move_of(line);
  return {written({move.keep, move.pay})};
}

std::string move_json(std::string_view line) {
  const Move move = move_of(line);
  return R"({"keep":[)" + join(move.keep, ",") + R"(],"pay":[)" + join(move.pay, ",") + "]}";
}

Score replay_words(const Deal& deal, const Moves& lines) {
  return replay(deck_of(deal), mapped(lines, move_of));
}

[[noreturn]] void refuse(std::string_view line) {
  throw text::error("n-plus-one.not-a-move", text::printable(text::trim(line), 40));
}

}  // namespace

Words read_words(std::string_view line) {
  std::optional<std::vector<int>> keep;
  std::optional<std::vector<int>> pay;
  std::vector<int>* cards = nullptr;
  const std::string lower = text::lowercase(line);
  for (const std::string_view word : text::split(lower, word_separators)) {
    const std::optional<int> card = text::number_in<int>(word);
    if (text::is_among(word, {"keep", "k", "가져오기", "갖기"}) && !keep && !pay) {
      cards = &keep.emplace();
    } else if (text::is_among(word, {"pay", "p", "내기"}) && !pay) {
      cards = &pay.emplace();
    } else if (cards != nullptr && card) {
      cards->push_back(*card);
    } else if (cards == nullptr || !text::is_among(word, {"-", "none", "없음"})) {
      refuse(line);
    }
  }
  if (!pay) return {keep, std::nullopt};
  if (pay->size() != 2) refuse(line);
  return {keep, std::array{pay->front(), pay->back()}};
}

std::string written(const Words& words) {
  std::string line;
  if (words.keep) line = words.keep->empty() ? "keep" : "keep " + join(*words.keep, " ");
  if (words.pay) line += (words.keep ? " pay " : "pay ") + join(*words.pay, " ");
  return line;
}

Move move_of(std::string_view line) {
  const Words words = read_words(line);
  if (!words.pay) refuse(line);
  return {words.keep.value_or(std::vector<int>()), *words.pay};
}

Game game() {
  return {
      .name = "n-plus-one",
      .names = {{"n-plus-one", Style::function}, {"258707", Style::function}},
      // Programmers stops a run at 10 s. It states no memory limit, so that is Baekjoon's usual
      // one.
      .limits = {.seconds = 10, .slow_languages_get_longer = false, .megabytes = 256},
      .shape = {.fields = {{.name = "coin", .is_list = false, .aliases = {"동전", "코인"}},
                           {.name = "cards", .is_list = true, .aliases = {"card", "deck", "카드"}}},
                .size_step = size_step,
                .problem_numbers = {258707},
                .read_plain = read_plain},
      .solver = {.methods = {"auto", "greedy", "exhaustive"},
                 .validate = validate_deal,
                 .solve = solve,
                 .best_game = best_game,
                 .read_moves = read_moves,
                 .move_json = move_json,
                 .replay = replay_words},
      .dealer = dealer(),
      .mistakes = mistakes(),
      .teacher = teacher(),
      .tutor = {.companion = companion},
  };
}

}  // namespace cardgame::n_plus_one::parts
