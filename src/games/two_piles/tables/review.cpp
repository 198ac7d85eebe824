// From traces to a review of the solution's table.
#include <algorithm>
#include <climits>

#include "games/two_piles/parts.hpp"
#include "games/two_piles/tables/cards.hpp"
#include "games/two_piles/tables/meaning.hpp"
#include "games/two_piles/tables/pointer.hpp"
#include "text/unicode.hpp"

namespace cardgame::two_piles::tables {
namespace {

using Sheets = std::vector<Sheet>;

const Sheet* namesake(const Sheets& sheets, const Sheet& sheet) {
  const auto found = std::find_if(sheets.begin(), sheets.end(), [&](const Sheet& other) {
    return other.name == sheet.name && other.is_function == sheet.is_function;
  });
  return found == sheets.end() ? nullptr : &*found;
}

// Over the cells that stand for positions.
template <class Text>
Table laid_out(const Comparison& table, Text text_at) {
  Index first{INT_MAX, INT_MAX};
  Index last{INT_MIN, INT_MIN};
  for (const Spot spot : table.spots()) {
    const Index at = table.index_of(spot);
    if (!table.sheet.writes.contains(at) && (table.is_end(spot) || std::min(at[0], at[1]) < 0))
      continue;
    first = {std::min(first[0], at[0]), std::min(first[1], at[1])};
    last = {std::max(last[0], at[0]), std::max(last[1], at[1])};
  }
  const auto label = [](int index) { return "[" + std::to_string(index) + "]"; };
  Table drawn{"r", {{""}}};
  for (int column = first[1]; column <= last[1]; ++column) {
    drawn.alignment += 'r';
    drawn.rows[0].push_back(label(column));
  }
  for (int row = first[0]; row <= last[0]; ++row) {
    drawn.rows.push_back({label(row)});
    for (int column = first[1]; column <= last[1]; ++column)
      drawn.rows.back().push_back(text_at(*table.spot_of({row, column}), drawn));
  }
  return drawn;
}

std::optional<Pointer> pointer_for(const Comparison& table, const Traced& shown,
                                   std::span<const Study> studies) {
  if (!shown.answer || !shown.is_wrong) return std::nullopt;
  if (const std::optional<Fault> fault = first_fault(table, *shown.answer))
    return point_at(table, shown.trace, *fault);
  const auto is_right = [&](const Study& study) {
    return answer_cell(Comparison(study.piles, study.sheet, table.meaning)).has_value();
  };
  const std::optional<Spot> holder = answer_cell(table);
  if (!holder || !std::all_of(studies.begin(), studies.end(), is_right)) return std::nullopt;
  return point_at_reading(table, shown.trace, *holder, *shown.answer);
}

TableReview review_of(const Comparison& table, const std::optional<Pointer>& pointer) {
  const auto mark = [&](Spot spot, Table& drawn) {
    const bool is_pointed_at = pointer && pointer->index == table.index_of(spot);
    if (is_pointed_at) drawn.marked.push_back({drawn.rows.size() - 1, drawn.rows.back().size()});
    return is_pointed_at;
  };
  const auto own = [&](Spot spot, Table& drawn) {
    const Write* write = table.write_at(spot);
    const std::string last = text::printable(write != nullptr ? write->text : "", 8);
    const bool has_changed = mark(spot, drawn) && pointer->holds != write->text;
    return has_changed ? text::printable(pointer->holds, 8) + " → " + last : last;
  };
  const auto right = [&](Spot spot, Table& drawn) -> std::string {
    mark(spot, drawn);
    if (table.right_at(spot) == Grid::unset) return ".";
    return std::to_string(table.right_at(spot) + table.own_gain(spot));
  };
  constexpr std::array meanings{"pointer.to-come", "pointer.so-far", "pointer.so-far-and-own"};
  return {table.sheet.name,
          table.sheet.is_function,
          table.is_forward(),
          Message(meanings[static_cast<std::size_t>(table.meaning.sense)], table.sheet.name),
          laid_out(table, own),
          laid_out(table, right),
          pointer};
}

}  // namespace

// The right cards of a deal differ, and so do most of their sums, so a cell tells where it came
// from. No card ties, since a tie that scores would blur the meaning.
std::vector<Deal> study_deals() {
  using parts::deal_of;
  return {deal_of({9, 3, 14}, {2, 5, 11}),        deal_of({4, 12, 6}, {7, 1, 10}),
          deal_of({13, 2, 8}, {6, 11, 3}),        deal_of({1, 7, 15}, {4, 9, 2}),
          deal_of({6, 10, 3}, {5, 2, 8}),         deal_of({8, 5, 2}, {12, 3, 1}),
          deal_of({3, 11, 5, 14}, {2, 13, 4, 8}), deal_of({10, 2, 7, 4}, {9, 12, 1, 6}),
          deal_of({5, 15, 1, 9}, {8, 3, 14, 2}),  deal_of({2, 6, 12, 8}, {11, 1, 4, 7}),
          deal_of({14, 4, 9, 3}, {5, 15, 2, 13}), deal_of({7, 1, 4, 13}, {10, 3, 6, 12})};
}

std::optional<TableReview> review(const Traced& shown, std::span<const Traced> studies) {
  std::vector<Sheets> studied;
  std::optional<Message> other_cards;
  for (const Traced& study : studies) {
    studied.push_back(sheets_of(study.trace));
    if (!other_cards) other_cards = altered_pile(study);
  }
  std::optional<TableReview> best;
  int best_worth = -1;
  // A memo comes before its function, which is shown only if it tells more.
  for (const Sheet& sheet : sheets_of(shown.trace)) {
    std::vector<Study> alike;
    for (std::size_t index = 0; index < studies.size(); ++index) {
      if (const Sheet* same = namesake(studied[index], sheet))
        alike.push_back({parts::piles_of(studies[index].deal), *same});
    }
    const std::optional<Learnt> learnt = learn(alike);
    if (!learnt) continue;
    const Comparison table(parts::piles_of(shown.deal), sheet, learnt->meaning);
    const std::optional<Pointer> pointer =
        learnt->is_clear && !other_cards ? pointer_for(table, shown, alike) : std::nullopt;
    const int worth = !learnt->is_clear ? 0 : !pointer ? 1 : pointer->line ? 3 : 2;
    if (worth <= best_worth) continue;
    best_worth = worth;
    best = review_of(table, pointer);
    best->other_cards = other_cards;
  }
  return best;
}

}  // namespace cardgame::two_piles::tables
