#include "games/two_piles/tables/cards.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "trace/values.hpp"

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

// It has cards of the deal and no others, but for padding; and no list ever has this pile.
bool is_misfilled(std::vector<int> list, const Traced& run, int side) {
  std::erase(list, 0);
  const auto is_held = [&](const trace::Value& value) {
    return holds(numbers_in(value), run.deal.fields[side]);
  };
  std::vector<int> dealt = run.deal.fields[0];
  dealt.insert(dealt.end(), run.deal.fields[1].begin(), run.deal.fields[1].end());
  return list.size() > 1 && has_cards_of(dealt, list) && !holds(list, run.deal.fields[1 - side]) &&
         std::none_of(run.trace.values.begin(), run.trace.values.end(), is_held);
}

}  // namespace

std::optional<Message> altered_pile(const Traced& run) {
  std::map<std::string, const trace::Value*> lists;  // as each was when it was last read
  std::map<std::string, std::set<int>> places_read;
  for (const trace::Step& step : run.trace.steps) {
    for (const trace::Cell& cell : step.reads) {
      const trace::Value* list = value_called(run.trace, step, cell.name);
      if (list != nullptr && list->form == trace::Value::Form::row) lists[cell.name] = list;
      places_read[cell.name].insert(cell.column);
    }
  }
  for (const auto& [name, value] : lists) {
    const std::vector<int> list = numbers_in(*value);
    const std::set<int>& read = places_read[name];
    for (const int side : {0, 1}) {
      const std::vector<int>& pile = run.deal.fields[side];
      const std::string word = side == 0 ? "left" : "right";
      const bool is_other = name == word && holds(list, run.deal.fields[1 - side]);
      if (!holds(list, pile) &&
          (is_other || has_cards_of(list, pile) || is_misfilled(list, run, side)))
        return Message("pointer.other-cards." + word, name, value->text, join(pile, ", "));
      const auto first =
          std::search(list.begin(), list.end(), pile.begin(), pile.end()) - list.begin();
      if (first < std::ssize(list) && read.size() == pile.size() &&
          std::abs(*read.begin() - first) == 1 && *read.rbegin() - *read.begin() < std::ssize(pile))
        return Message("pointer.one-off." + word, name, first, *read.begin(), value->text);
    }
  }
  return std::nullopt;
}

}  // namespace cardgame::two_piles::tables
