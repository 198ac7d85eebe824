// The moves that `verify` reads: the JSON of `solve --moves --json`, or words.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/input.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

using nlohmann::json;

// {"keep":[5],"pay":[5,8]} is `keep 5 pay 5 8`.
std::string words_of(const json& move) {
  if (move.is_string()) return move;
  if (!move.is_object()) return move.dump();
  std::string words;
  for (const auto& [key, cards] : move.items()) {
    words += key + " ";
    for (const json& card : cards) words += card.dump() + " ";
  }
  return words;
}

MovesFile read_json(const Game& game, const std::string& text, std::size_t line) {
  constexpr int deepest = 5;
  MovesFile file;
  const int move_depth = text::trim(text).starts_with('[') ? 1 : 2;
  bool in_moves = move_depth == 1;
  // Each move is converted and dropped as it is parsed: two million would not fit as JSON values.
  const auto take_move = [&](int depth, json::parse_event_t event, const json& value) {
    using Event = json::parse_event_t;
    if (depth > deepest) throw text::error("input.too-deep", deepest);
    if (event == Event::key && depth == 1) in_moves = value == "moves";
    const bool whole =
        event == Event::value || event == Event::object_end || event == Event::array_end;
    if (!in_moves || depth != move_depth || !whole) return true;
    const Moves moves = game.solver.read_moves(words_of(value));
    if (moves.size() != 1) throw text::error("verify.not-one-move", file.moves.size() + 1);
    file.moves.push_back(moves[0]);
    return false;
  };

  try {
    const json root = json::parse(text, take_move);
    if (root.is_array()) return file;
    if (!root.contains("moves") || !root["moves"].is_array()) throw Error("verify.no-moves");
    if (root.contains("game") && &find_game(words_of(root["game"])) != &game) {
      throw text::error("verify.other-game", words_of(root["game"]), game.name);
    }
    if (!root.contains("answer")) return file;
    if (!root["answer"].is_number_integer()) {
      throw text::error("input.not-number", text::printable(root["answer"].dump(), 24));
    }
    file.answer = root["answer"].get<Score>();
    return file;
  } catch (const json::parse_error& fault) {
    const std::string_view before = std::string_view(text).substr(0, fault.byte - 1);
    throw text::InputError(1 + std::count(before.begin(), before.end(), '\n'),
                           Error("verify.bad-json"));
  } catch (const json::exception&) {
    throw text::InputError(line, Error("verify.bad-json"));
  } catch (const Error& fault) {
    throw text::InputError(line, fault);
  }
}

}  // namespace

MovesFile read_moves_file(const Game& game, text::ByteSource source) {
  text::Lexer lexer(std::move(source));
  if (lexer.peek().is("{[")) {
    const std::size_t first_line = lexer.peek().line;
    std::string text;
    for (std::size_t line = 1; !lexer.peek().is_end(); text += lexer.take_line()) {
      text.append(lexer.peek().line - line, '\n');
      line = lexer.peek().line;
    }
    return read_json(game, text, first_line);
  }

  MovesFile file;
  while (!lexer.peek().is_end()) {
    const std::size_t number = lexer.peek().line;
    const std::string line = lexer.take_line();
    const bool first = file.moves.empty() && !file.answer;
    // `solve --moves` prints the answer above the words of a long game.
    if (first && line.size() < 18 && line.find_first_not_of("0123456789") == line.npos) {
      file.answer = std::stoll(line);
      continue;
    }
    try {
      for (std::string& move : game.solver.read_moves(line)) file.moves.push_back(std::move(move));
    } catch (const Error& fault) {
      throw text::InputError(number, fault);
    }
  }
  return file;
}

}  // namespace cardgame::cli
