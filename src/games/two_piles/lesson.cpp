// Two piles in words: the moves, the table, and a position for a player.
#include <algorithm>

#include "games/two_piles/worked_table.hpp"

namespace cardgame::two_piles::parts {
namespace {

std::string summarize(const Deal& deal, Translator say) {
  return say("two-piles.piles", deal.size(), first_few(deal.fields[0]), first_few(deal.fields[1]));
}

Table describe(const Deal& deal, const Moves& moves, std::size_t most_rows, Translator say) {
  Table table{"rrrlrr",
              {{"#", say("two-piles.left-top"), say("two-piles.right-top"), say("two-piles.move"),
                say("two-piles.gain"), say("two-piles.score")}}};
  const RowFilter filter(moves.size(), most_rows);
  Referee referee(piles_of(deal));
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Piles before = referee.rest();
    const Move move = move_named(moves[index]);
    referee.play(move);
    if (!filter.shows(table, index)) continue;
    const std::string right = std::to_string(before.right[0]);
    table.rows.push_back({std::to_string(index + 1), std::to_string(before.left[0]), right,
                          title_of(move, say), move == Move::right ? "+" + right : "",
                          std::to_string(referee.score())});
  }
  return table;
}

Section why_not_more(Piles piles, const BestGame& best, Translator say) {
  const int highest = *std::max_element(piles.left.begin(), piles.left.end());
  const Score below = sum_below(piles.right, highest);
  return {say("two-piles.summary"),
          {below == best.answer ? say("two-piles.all-below", highest)
                                : say("two-piles.not-all-below", highest, below, best.answer)}};
}

Section table_section(const Deal& deal, const BestGame& best, std::string_view method,
                      Translator say) {
  const std::string id = method == "table" ? "two-piles.forward" : "two-piles.backward";
  return {
      say(id), {say(id + "-meaning"), say(id + "-rule")}, grid_of(piles_of(deal), best, method)};
}

std::vector<Section> explain(const Deal& deal, const BestGame& best, std::string_view method,
                             Translator say) {
  Section table = table_section(deal, best, method, say);
  table.paragraphs.push_back(
      say(table.table.rows.empty() ? "two-piles.table-too-large" : "two-piles.table-key"));
  return {table, why_not_more(piles_of(deal), best, say)};
}

Position position(const Deal& deal, const Moves& steps, Translator say) {
  Referee referee(piles_of(deal));
  for (const std::string& step : steps) referee.play(move_named(step));
  const Piles rest = referee.rest();

  Position now;
  now.result = now.best = referee.score();
  now.mark = steps.size();
  now.status = say(referee.over() ? "two-piles.status-over" : "two-piles.status", now.result);
  const std::size_t in_play = referee.over() ? 0 : 1;
  now.zones = {zone_of(say("two-piles.left-pile"), rest.left, in_play),
               zone_of(say("two-piles.right-pile"), rest.right, in_play)};
  if (referee.over()) return now;

  const auto offer = [&](Move move, std::string label, std::string why) {
    Referee next = referee;
    next.play(move);
    now.choices.push_back({name_of(move), title_of(move, say), std::move(label),
                           next.score() + best_score(next.rest()), std::move(why)});
    now.best = std::max(now.best, now.choices.back().best);
  };
  if (referee.can_score())
    offer(Move::right, say("two-piles.choose-right", rest.right[0]), say("two-piles.why-right"));
  offer(Move::left, say("two-piles.choose-left", rest.left[0]),
        say("two-piles.why-left", rest.right[0]));
  offer(Move::both, say("two-piles.choose-both"), say("two-piles.why-both", rest.right[0]));
  Choice& left = now.choices.end()[-2];
  if (left.best == now.choices.back().best) left.why = say("two-piles.why-either");
  return now;
}

}  // namespace

Teacher teacher() {
  return {.summarize = summarize,
          .describe = describe,
          .explain = explain,
          .draw = draw,
          .parting = nullptr,
          .method = method,
          .read_steps = read_moves,
          .position = position};
}

}  // namespace cardgame::two_piles::parts
