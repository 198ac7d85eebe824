// What is shown, as data and already translated. The terminal, the page and feedback each draw it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cardgame {

struct Table {
  std::string alignment;  // l or r for each column
  std::vector<std::vector<std::string>> rows;
  std::vector<std::array<std::size_t, 2>> marked{};  // the row and column of cells that stand out
  bool has_header = true;
};

// What a section is about, for whoever colours it or draws it in a way of their own.
enum class Topic { plain, pass, failure, deal, answers, notes, facts, mistake, table };

// How much a section gives away: the failing deal, its cause, or how to mend it.
enum class Reveal { deal, cause, fix };
inline Reveal reveal_called(std::string_view name) {
  return name == "deal" ? Reveal::deal : name == "fix" ? Reveal::fix : Reveal::cause;
}

// The parts are shown in this order. Any may be empty.
struct Section {
  std::string title;
  std::vector<std::string> paragraphs;
  Table table{};
  std::string listing{};  // lines to show as they are
  Topic topic = Topic::plain;
  Reveal reveal = Reveal::deal;

  [[nodiscard]] bool is_empty() const {
    return paragraphs.empty() && table.rows.empty() && listing.empty();
  }
};
using Sections = std::vector<Section>;

// Cards that lie together: a pile, a hand.
struct Zone {
  std::string label;
  std::vector<int> cards;  // the first few
  std::size_t hidden;      // how many more there are
  std::size_t in_play;     // how many at the front the next step is about
};

inline Zone zone_of(std::string label, std::span<const int> cards, std::size_t in_play,
                    std::size_t most = 23) {
  const auto shown = cards.first(std::min(cards.size(), most));
  return {std::move(label), {shown.begin(), shown.end()}, cards.size() - shown.size(), in_play};
}

struct Picture {
  std::string caption;  // what the cards do not show
  std::vector<Zone> zones;
};

// Of a long table only the start and the end are shown, around one row of "...".
class RowFilter {
 public:
  RowFilter(std::size_t rows, std::size_t most) : rows_(rows), most_(most) {}

  // Call it for each row in turn; add the row if it returns true.
  bool shows(Table& table, std::size_t row) const {
    const std::size_t head = most_ * 2 / 3;
    if (rows_ <= most_ || row < head || row + (most_ - head) >= rows_) return true;
    if (row == head) table.rows.emplace_back(table.alignment.size(), "...");
    return false;
  }

 private:
  std::size_t rows_;
  std::size_t most_;
};

}  // namespace cardgame
