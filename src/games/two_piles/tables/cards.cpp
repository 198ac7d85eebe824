#include "games/two_piles/tables/cards.hpp"

#include <algorithm>
#include <map>

namespace cardgame::two_piles::tables {
namespace {

// In order or reversed, with any padding.
bool holds(const std::vector<int>& list, const std::vector<int>& pile) {
  return std::search(list.begin(), list.end(), pile.begin(), pile.end()) != list.end() ||
         std::search(list.begin(), list.end(), pile.rbegin(), pile.rend()) != list.end();
}

bool has_cards_of(const std::vector<int>& list, const std::vector<int>& pile) {
  return std::all_of(pile.begin(), pile.end(),
                     [&](int card) { return std::count(list.begin(), list.end(), card) > 0; });
}

}  // namespace

std::optional<Error> altered_pile(const Traced& run) {
  std::map<std::string, const trace::Value*> lists;  // as each was when it was last read
  for (const trace::Step& step : run.trace.steps) {
    for (const trace::Cell& cell : step.reads) {
      if (const trace::Value* list = value_called(run.trace, step, cell.name))
        lists[cell.name] = list;
    }
  }
  for (const auto& [name, value] : lists) {
    if (value->form != trace::Value::Form::row) continue;
    std::vector<int> list;
    for (const std::string& item : value->cells[0])
      list.push_back(static_cast<int>(trace::number_in(item).value_or(0)));
    for (const int side : {0, 1}) {
      const std::vector<int>& pile = run.deal.fields[side];
      const std::string word = side == 0 ? "left" : "right";
      const bool is_other = name == word && holds(list, run.deal.fields[1 - side]);
      if (!holds(list, pile) && (is_other || has_cards_of(list, pile)))
        return text::error("pointer.other-cards." + word, name, value->text, join(pile, ", "));
    }
  }
  return std::nullopt;
}

}  // namespace cardgame::two_piles::tables
