#include <algorithm>
#include <chrono>
#include <cstdio>

#include "cli/input.hpp"
#include "cli/layout.hpp"
#include "cli/terminal.hpp"
#include "games/explanation.hpp"
#include "text/strings.hpp"

namespace cardgame::cli {
namespace {

// Each move replays the game and solves the rest. Up to here, that is too quick to notice.
constexpr std::size_t most_cards = 20'000;

// A terminal sends an arrow key as ESC [ A.
std::string without_keys(std::string line) {
  for (auto at = line.find('\x1b'); at != line.npos; at = line.find('\x1b', at)) {
    const std::size_t last = std::min(line.find_first_not_of("0123456789;", at + 2), line.size());
    line.erase(at, last + 1 - at);
  }
  return line;
}

// Nothing at the end of the input.
std::optional<std::string> read_line() {
  constexpr std::size_t longest = 1 << 20;
  std::string line;
  int byte = 0;
  while ((byte = std::getchar()) != EOF && byte != '\n') {
    line += static_cast<char>(byte);
    if (line.size() > longest) throw text::error("system.too-large", "-", longest >> 20);
  }
  if (byte == EOF && line.empty()) return std::nullopt;
  return text::lowercase(text::trim(without_keys(text::decode(line))));
}

std::string zone_text(const Zone& zone) {
  std::string cards;
  for (std::size_t index = 0; index < zone.cards.size(); ++index) {
    const std::string card = std::to_string(zone.cards[index]);
    cards += index < zone.in_play ? "[" + card + "] " : card + " ";
  }
  if (zone.hidden > 0) cards += "(+" + std::to_string(zone.hidden) + ")";
  return hanging("  " + zone.label, cards.empty() ? "-" : cards, 13);
}

class Sitting {
 public:
  Sitting(const Game& game, Deal deal, Translator say)
      : game_(game), deal_(std::move(deal)), say_(say), now_(position_after({})) {}

  void play() {
    print(wrapped(say_(game_.message_id("rules"))));
    show_help();
    show_position();
    while (!now_.choices.empty()) {
      if (input_is_terminal()) print("> ");
      flush();
      const std::optional<std::string> line = read_line();
      if (!line || text::is_among(*line, {"quit", "q", "exit", "그만", "그만두기", "종료"})) break;
      obey(*line);
    }
    print("\n");
    for (const std::string& line : review(game_, deal_, steps_, say_)) print(wrapped(line));
  }

 private:
  [[nodiscard]] Position position_after(const Moves& steps) const {
    return game_.teacher.position(deal_, steps, say_);
  }

  void show_help() const {
    print(wrapped(say_(game_.message_id("how-to-move")) + " " + say_("play.commands")));
  }

  void show_position() const {
    const std::string status = wrapped(now_.status);
    print("\n" + inked(Ink::bold, status.substr(0, status.size() - 1)) + "\n");
    for (const Zone& zone : now_.zones) print(zone_text(zone));
    const std::string steps = text::joined(mapped(now_.choices, &Choice::typed), " | ");
    if (!steps.empty()) print(hanging("  " + say_("play.moves"), steps, 13));
  }

  void obey(const std::string& line) {
    if (text::is_among(line, {"help", "?", "도움말"})) return show_help();
    if (text::is_among(line, {"undo", "u", "무르기", "되돌리기"})) return undo();
    if (text::is_among(line, {"hint", "h", "힌트"})) {
      const Choice& choice = best_choice(now_);
      return print(wrapped(say_("play.hint", choice.typed, choice.why, choice.best)));
    }
    try {
      take(game_.teacher.read_steps(line));
    } catch (const Error& refusal) {
      return print(wrapped(say_("play.refused", say_(refusal))));
    }
    if (!line.empty()) show_position();
  }

  // All of a line's steps, or none.
  void take(const Moves& more) {
    if (more.empty()) return;
    Moves steps = steps_;
    steps.insert(steps.end(), more.begin(), more.end());
    now_ = position_after(steps);
    undo_points_.push_back(steps_.size());
    steps_ = std::move(steps);
  }

  void undo() {
    if (undo_points_.empty()) return print(wrapped(say_("play.nothing-to-undo")));
    steps_.resize(undo_points_.back());
    undo_points_.pop_back();
    now_ = position_after(steps_);
    show_position();
  }

  const Game& game_;
  Deal deal_;
  Translator say_;
  Moves steps_;
  std::vector<std::size_t> undo_points_;
  Position now_;
};

Deal choose_deal(const Call& call) {
  const Game& game = call.game();
  if (!call.operands().empty()) {
    if (call.has("size") || call.has("seed")) throw Error("play.deal-and-random");
    return call.deal_path() == "-" ? DealInput::before_more_input(call).read().deal
                                   : DealInput(call, call.deal_path()).read().deal;
  }
  const std::size_t size = call.size().value_or(game.dealer.play_size);
  if (size > most_cards) throw text::error("play.limit", most_cards, size);
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  const std::uint64_t seed = call.seed().value_or(Random(now).next() % 100'000);
  print(wrapped(call.say("play.dealt", size, seed)));
  Random random(seed);
  return game.dealer.play_deal(size, random);
}

ExitCode play(const Call& call) {
  Deal deal = choose_deal(call);
  if (deal.size() > most_cards) throw text::error("play.limit", most_cards, deal.size());
  Sitting(call.game(), std::move(deal), call.say).play();
  return done;
}

}  // namespace

Command play_command() {
  return {"play",
          "[DEAL]",
          {{"size", "N"}, {"seed", "S", "option.play-seed"}},
          "cardgame play n-plus-one --size 18",
          play};
}

}  // namespace cardgame::cli
