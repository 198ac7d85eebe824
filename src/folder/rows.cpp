#include "folder/rows.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "text/strings.hpp"

namespace cardgame::folder {
namespace {

using Kind = Axis::Kind;

// Those with `size` lines, words or letters.
void add_axes(const Rows& rows, Place count, Axis shape, std::size_t size, Axes& axes) {
  const auto add = [&](Kind kind, Block block, std::size_t first_word = 0) {
    axes.push_back({kind, block, first_word, shape.width, shape.missing});
  };
  const std::size_t next = count.row + 1;
  if (rows[count.row].size() == count.column + 1 + size)
    add(Kind::words, {count.row, next}, count.column + 1);
  std::set<std::size_t> starts{next, next + 1, rows.size() - std::min(size, rows.size())};
  std::set<std::size_t> ends{rows.size()};
  for (Block block : blocks_of(rows, next, 6)) {
    starts.insert(block.first);
    ends.insert(block.end);
    const Row& first = rows[block.first];
    if (first.size() == size) add(Kind::words, block);
    if (first.size() != 1 || first[0].size() != size || size == 1) continue;
    std::size_t end = block.first;
    while (end < block.end && rows[end][0].size() == size) ++end;
    add(Kind::letters, {block.first, end});
  }
  for (const std::size_t start : starts) {
    if (start >= next && start + size <= rows.size() &&
        (start == next || ends.contains(start + size)))
      add(Kind::lines, {start, start + size});
  }
}

// Lines may cross words or letters, as in a square. No others can share a line.
bool clash(const Axis& one, const Axis& other) {
  return (one.kind == Kind::lines) == (other.kind == Kind::lines) &&
         one.rows.first < other.rows.end && other.rows.first < one.rows.end;
}

// Of the lines, words or letters that stand for those items.
Items offsets_of(const Items& items, const Axis& axis) {
  Items offsets;
  for (std::size_t at = axis.missing; at < items.size(); ++at) {
    const std::size_t item = items[at] - std::min(items[at], axis.missing);
    for (std::size_t part = 0; part < axis.width; ++part)
      offsets.push_back(item * axis.width + part);
  }
  return offsets;
}

Row across(const Row& row, const Axis& axis, const Items& offsets) {
  Row kept(row.data(), row.data() + axis.first_word);
  if (axis.kind == Kind::letters) kept.emplace_back();
  for (const std::size_t offset : offsets) {
    if (axis.kind == Kind::letters) {
      kept[0] += row[0][offset];
    } else {
      kept.push_back(row[axis.first_word + offset]);
    }
  }
  return kept;
}

}  // namespace

Rows rows_of(std::string_view text) {
  Rows rows;
  while (!text.empty()) {
    const std::string_view line = text::take_line(text);
    Row& row = rows.emplace_back();
    for (std::size_t start = 0; !line.empty() && start <= line.size();
         start += row.back().size() + 1)
      row.emplace_back(line.substr(start, line.find(' ', start) - start));
  }
  return rows;
}

std::string text_of(const Rows& rows) {
  std::string text;
  for (const Row& row : rows) {
    for (const std::string& word : row) text.append(word) += ' ';
    if (!row.empty()) text.pop_back();
    text += '\n';
  }
  return text;
}

std::size_t words_in(std::string_view text) {
  return std::count_if(text.begin(), text.end(),
                       [](char byte) { return byte == ' ' || byte == '\n'; });
}

std::optional<std::int64_t> integer_in(std::string_view word) {
  const bool is_padded = word.size() > 1 && (word.starts_with('0') || word.starts_with("-0"));
  return is_padded ? std::nullopt : text::number_in(word);
}

Rows with_word(Rows rows, Place place, std::string word) {
  rows[place.row][place.column] = std::move(word);
  return rows;
}

std::vector<Block> blocks_of(const Rows& rows, std::size_t from, std::size_t most) {
  std::vector<Block> blocks;
  for (std::size_t end = from; from < rows.size() && blocks.size() < most; from = end) {
    while (end < rows.size() && rows[end].size() == rows[from].size()) ++end;
    blocks.push_back({from, end});
  }
  return blocks;
}

std::vector<Place> possible_counts(const Rows& rows) {
  constexpr std::size_t widest_heading = 6;
  std::set<std::size_t> headings{1};
  for (const Block block : blocks_of(rows, 0, 30)) headings.insert(block.first);
  std::vector<Place> places;
  for (const std::size_t row : headings) {
    if (row >= rows.size()) break;
    const std::size_t columns = rows[row].size() > widest_heading ? 1 : rows[row].size();
    for (std::size_t column = 0; column < columns; ++column) {
      if (integer_in(rows[row][column]) > 0) places.push_back({row, column});
    }
  }
  return places;
}

std::vector<Axes> guesses_at(const Rows& rows, Place count) {
  constexpr std::int64_t largest_count = 100'000'000;
  const std::int64_t items = integer_in(rows[count.row][count.column]).value_or(0);
  Axes axes;
  for (const Axis& shape : {Axis{}, Axis{{}, {}, 0, 1, 1}, Axis{{}, {}, 0, 2, 0}}) {
    if (items > static_cast<std::int64_t>(shape.missing) && items < largest_count)
      add_axes(rows, count, shape, (static_cast<std::size_t>(items) - shape.missing) * shape.width,
               axes);
  }
  axes.resize(std::min<std::size_t>(axes.size(), 6));
  std::vector<Axes> guesses;
  for (unsigned chosen = 1; chosen < 1U << axes.size(); ++chosen) {
    Axes guess;
    bool fits = true;
    for (std::size_t index = 0; index < axes.size(); ++index) {
      if ((chosen >> index & 1) == 0) continue;
      for (const Axis& other : guess) fits &= !clash(axes[index], other);
      guess.push_back(axes[index]);
    }
    if (fits && guess.size() <= 3) guesses.push_back(guess);
  }
  sort_by(guesses, [](const Axes& guess) { return guess.size(); });
  return guesses;
}

Rows with_items(const Rows& rows, Place count, const Axes& axes, const Items& items) {
  const auto offsets = mapped(axes, [&](const Axis& axis) { return offsets_of(items, axis); });
  const auto axis_at = [&](std::size_t row, bool of_lines) {
    const auto covers = [&](const Axis& axis) {
      return (axis.kind == Kind::lines) == of_lines && axis.rows.first <= row &&
             row < axis.rows.end;
    };
    return static_cast<std::size_t>(std::find_if(axes.begin(), axes.end(), covers) - axes.begin());
  };
  Rows made;
  const auto add = [&](std::size_t row) {
    const std::size_t index = axis_at(row, false);
    made.push_back(index < axes.size() ? across(rows[row], axes[index], offsets[index])
                                       : rows[row]);
  };
  for (std::size_t row = 0; row < rows.size();) {
    if (const std::size_t index = axis_at(row, true); index < axes.size()) {
      for (const std::size_t offset : offsets[index]) add(row + offset);
      row = axes[index].rows.end;
    } else {
      add(row++);
    }
  }
  return with_word(std::move(made), count, std::to_string(items.size()));
}

Items first_items(std::size_t count) {
  Items items(count);
  std::iota(items.begin(), items.end(), 0);
  return items;
}

}  // namespace cardgame::folder
