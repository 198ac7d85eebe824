#include <algorithm>
#include <cmath>
#include <random>
#include <span>
#include <utility>

#include "folder/bounds.hpp"
#include "folder/edits.hpp"

namespace cardgame::folder {
namespace {

using Kind = Axis::Kind;

constexpr std::size_t most_bytes = 12'000'000;  // a million numbers of ten digits
constexpr std::int64_t most_items = 1'200'000;
constexpr std::size_t most_bytes_to_probe = 10'000;

enum class Values { highest, lowest, random };
// New items are copies of the old, or count on from them. A whole input can be a test case too.
enum class Filling { copies, series, test_cases };

// A number, or a name in letters, that no other `serial` gives.
std::string successor(const std::string& like, std::int64_t serial) {
  if (integer_in(like)) return std::to_string(serial);
  const char first = !like.empty() && like[0] >= 'A' && like[0] <= 'Z' ? 'A' : 'a';
  std::string name;
  for (; serial > 0 || name.size() < like.size(); serial /= 26)
    name += static_cast<char>(first + serial % 26);
  return name;
}

// The last `added` items of the axis become distinct and rising: a permutation, a sorted list, or
// the edges of a path.
void count_on(Rows& rows, const Axes& axes, std::size_t added) {
  const Axis& axis = axes.back();
  std::size_t end = axis.rows.end;
  for (const Axis& other : axes) {
    if (other.kind == Kind::lines && other.rows.end <= axis.rows.end) end += added * other.width;
  }
  std::vector<std::string*> heads;
  if (axis.kind == Kind::words) {
    for (std::string& word : std::span(rows[end - 1]).subspan(axis.first_word))
      heads.push_back(&word);
  }
  const std::size_t old_lines = axis.rows.end - axis.rows.first;
  const std::size_t first = axis.kind == Kind::lines ? end - added * axis.width - old_lines : end;
  std::int64_t serial = 0;
  const auto pass = [&](const std::string& word) {
    serial = std::max(serial, std::min(integer_in(word).value_or(0), INT64_MAX / 2));
  };
  for (const std::string* word : heads) pass(*word);
  for (std::size_t at = heads.size() - std::min(added, heads.size()); at < heads.size(); ++at)
    *heads[at] = successor(*heads[at], ++serial);
  for (std::size_t line = first; line < end; ++line) {
    Row& row = rows[line];
    const bool is_edge = row.size() > 1 && integer_in(row[0]) && integer_in(row[1]);
    if (row.empty()) continue;
    if (line < first + old_lines) {
      pass(row[0]);
      if (is_edge) pass(row[1]);
    } else {
      if (is_edge) row[0] = std::to_string(serial);
      row[is_edge ? 1 : 0] = successor(row[is_edge ? 1 : 0], ++serial);
    }
  }
}

// Its rows are legal at every moment.
class Grower {
 public:
  Grower(const std::string& seed, Bounds bounds) : rows_(rows_of(seed)), bounds_(bounds) {}

  [[nodiscard]] std::string text() const { return text_of(rows_); }

  void push_values(Values values) {
    constexpr std::size_t most_blocks = 12;
    for (const Block whole : blocks_of(rows_, 0, most_blocks)) {
      // Its first line may be a heading.
      for (const Block block :
           {Block{whole.first, whole.first + 1}, {whole.first + 1, whole.end}}) {
        const std::size_t width = block.first < block.end ? rows_[block.first].size() : 0;
        const bool is_list = width > 4 && push_numbers(block, 0, width, values);
        for (std::size_t column = 0; !is_list && width <= 8 && column < width; ++column) {
          if (!push_numbers(block, column, column + 1, values) && block.end - block.first <= 2)
            lengthen_word({block.first, column});
        }
      }
    }
  }

  void push_counts(std::initializer_list<Filling> fillings) {
    constexpr std::size_t most_counts = 6;
    for (std::size_t index = 0; index < most_counts; ++index) {
      std::vector<Place> counts = possible_counts(rows_);
      std::erase_if(counts, [&](Place place) { return is_data(place.row); });
      if (index >= counts.size()) return;
      push_count(counts[index], fillings);
    }
  }

 private:
  bool take(Rows rows) {
    if (!bounds_.allows(rows)) return false;
    rows_ = std::move(rows);
    return true;
  }

  // The first of many like lines is no heading, nor is a long line.
  [[nodiscard]] bool is_data(std::size_t row) const {
    return rows_[row].size() > 100 || (row > 0 && blocks_of(rows_, row, 1)[0].end > row + 3);
  }

  // False if they are not all numbers.
  bool push_numbers(Block block, std::size_t first_column, std::size_t end_column, Values values) {
    std::vector<std::int64_t> old;
    for (std::size_t row = block.first; row < block.end; ++row) {
      for (std::size_t column = first_column; column < end_column; ++column) {
        const auto number = integer_in(rows_[row][column]);
        if (!number) return false;
        old.push_back(*number);
      }
    }
    const auto [least, most] = std::minmax_element(old.begin(), old.end());
    const Place place{block.first, first_column};
    // In a large input each try is dear, and its values have been pushed before it grew.
    if (is_large_ && old.size() == 1) return true;
    const std::optional<Range> range =
        is_large_ ? bounds_.stated_range(rows_, place).value_or(Range{*least, *most})
                  : bounds_.range(rows_, place);
    if (!range) return true;
    const auto take_numbers = [&](const std::vector<std::int64_t>& numbers) {
      if (numbers == old) return true;
      Rows rows = rows_;
      auto next = numbers.begin();
      for (std::size_t row = block.first; row < block.end; ++row) {
        for (std::size_t column = first_column; column < end_column; ++column)
          rows[row][column] = std::to_string(*next++);
      }
      return take(std::move(rows));
    };
    const bool goes_down = values == Values::lowest && range->low < 0;
    std::vector<std::int64_t> numbers(old.size(), goes_down ? range->low : range->high);
    if (values == Values::random && (old.size() > 1 || block.first > 0)) {
      for (std::int64_t& number : numbers) number = draw(*range);
      if (std::is_sorted(old.begin(), old.end()) && is_large_)
        std::sort(numbers.begin(), numbers.end());
    }
    if (take_numbers(numbers) || is_large_ || old.size() == 1) return true;
    std::sort(numbers.begin(), numbers.end());
    if (numbers.front() != numbers.back() && take_numbers(numbers)) return true;
    // Moved up together, they keep their order and their differences. Unsigned sums cannot
    // overflow.
    for (std::size_t at = 0; at < old.size(); ++at)
      numbers[at] =
          static_cast<std::int64_t>(static_cast<std::uint64_t>(old[at]) - *most + range->high);
    take_numbers(numbers);
    return true;
  }

  void lengthen_word(Place place) {
    const std::string word = rows_[place.row][place.column];
    const Bounds::Make make = [&](std::int64_t length) {
      std::string longer;
      while (std::ssize(longer) < length) longer += word;
      return with_word(rows_, place, longer.substr(0, static_cast<std::size_t>(length)));
    };
    if (is_large_ || word.empty() || !bounds_.allows(make(2 * std::ssize(word)))) return;
    const std::int64_t length = bounds_.roughly_largest(make, 2 * std::ssize(word), most_items);
    if (length < most_items) rows_ = make(length);
    is_large_ = text().size() > most_bytes_to_probe;
  }

  void push_count(Place place, std::initializer_list<Filling> fillings) {
    const std::int64_t old = *integer_in(rows_[place.row][place.column]);
    const std::optional<Range> stated = bounds_.stated_range(rows_, place);
    if (old >= (stated ? stated->high : most_items)) return;
    for (const Filling filling : fillings) {
      for (const Axes& axes : filling == Filling::test_cases
                                  ? std::vector<Axes>(place.row == 0 ? 1 : 0)
                                  : guesses_at(rows_, place)) {
        if (extend(place, axes, filling, stated)) return;
      }
    }
    // It counts nothing that is listed, as the vertices of a graph.
    if (is_large_ && !stated) return;
    const std::optional<Range> range = stated ? stated : bounds_.range(rows_, place);
    if (range) take(with_word(rows_, place, std::to_string(range->high)));
  }

  bool extend(Place place, const Axes& axes, Filling filling, const std::optional<Range>& stated) {
    const std::int64_t old = *integer_in(rows_[place.row][place.column]);
    if (old >= most_items) return false;
    const Bounds::Make make = [&](std::int64_t count) {
      return extended(place, axes, filling, static_cast<std::size_t>(count));
    };
    const bool is_square =
        axes.size() > 1 && std::any_of(axes.begin() + 1, axes.end(), [&](const Axis& axis) {
          return axis.rows.first < axes[0].rows.end && axes[0].rows.first < axis.rows.end;
        });
    // By its growth from one size to the next, how many items there is room for.
    const auto bytes = static_cast<double>(text().size());
    const double share =
        (static_cast<double>(text_of(make(2 * old)).size()) - bytes) / (is_square ? 3 : 1);
    const double times = 1 + (most_bytes - bytes) / std::max(share, 1.0);
    const double room =
        static_cast<double>(old) * (is_square ? std::sqrt(std::max(times, 0.0)) : times);
    std::int64_t high = std::min(static_cast<std::int64_t>(room), is_square ? 3000 : most_items);
    if (stated) high = std::min(high, stated->high);
    // Enough new items to show a wrong guess, unless the bound is lower than that.
    std::int64_t low = std::min(high, 2 * old + 20);
    if (low <= old) return false;
    if (!bounds_.allows(make(low))) {
      if (stated || old > 100 || filling == Filling::test_cases || !bounds_.allows(make(old + 1)))
        return false;
      high = std::exchange(low, old + 1);
    }
    if (!stated || !take(make(high))) {
      const std::int64_t count = high <= 1000
                                     ? bounds_.largest(make, low, high)
                                     : bounds_.roughly_largest(make, low, high - (stated ? 1 : 0));
      // A validator that sets no bound does not speak for the problem.
      if (stated || count < high) take(make(count));
    }
    is_large_ = text().size() > most_bytes_to_probe;
    return true;
  }

  // The same for the same count.
  [[nodiscard]] Rows extended(Place place, const Axes& axes, Filling filling,
                              std::size_t count) const {
    const auto old = static_cast<std::size_t>(*integer_in(rows_[place.row][place.column]));
    if (filling == Filling::test_cases) {
      Rows rows = with_word({rows_[0]}, place, std::to_string(count / old * old));
      for (std::size_t copy = 0; copy < count / old; ++copy)
        rows.insert(rows.end(), rows_.begin() + 1, rows_.end());
      return rows;
    }
    std::mt19937_64 random(count);
    Items items = first_items(old);
    while (items.size() < count) items.push_back(static_cast<std::size_t>(random() % old));
    Rows rows = with_items(rows_, place, axes, items);
    if (filling == Filling::series) count_on(rows, axes, count - old);
    return rows;
  }

  // The library's distributions differ between the hosts.
  std::int64_t draw(Range range) {
    const std::uint64_t span = static_cast<std::uint64_t>(range.high) - range.low + 1;
    return static_cast<std::int64_t>(range.low + (span == 0 ? random_() : random_() % span));
  }

  Rows rows_;
  Bounds bounds_;
  std::mt19937_64 random_{text().size()};
  bool is_large_ = text().size() > most_bytes_to_probe;
};

}  // namespace

std::vector<Growth> growths(std::vector<std::string> seeds, const Validate& validate,
                            bool reads_into_ints) {
  std::stable_sort(seeds.begin(), seeds.end(),
                   [](const auto& a, const auto& b) { return a.size() > b.size(); });
  const std::string& longest = seeds[0];
  // Of several test cases in one input, only a lone one can be told from what follows it.
  const auto lone = std::find_if(seeds.begin(), seeds.end(),
                                 [](const auto& one) { return one.starts_with("1\n"); });
  const bool has_cases = blocks_of(rows_of(longest), 0, 5).size() == 5 && lone != seeds.end();
  const std::string& single = has_cases ? *lone : longest;

  std::vector<Growth> all;
  const auto add = [&](const std::string& seed, void (*plan)(Grower&)) {
    all.emplace_back([=, &validate] {
      Grower grower(seed, {validate, reads_into_ints});
      try {
        plan(grower);
      } catch (const SearchIsOver&) {
        return grower.text();
      }
      return grower.text();
    });
  };
  add(single, [](Grower& one) {
    one.push_values(Values::random);
    one.push_counts({Filling::copies, Filling::series});
    one.push_values(Values::random);
  });
  add(longest, [](Grower& one) {
    one.push_values(Values::highest);
    one.push_counts({Filling::copies, Filling::series, Filling::test_cases});
  });
  add(single, [](Grower& one) { one.push_counts({Filling::series, Filling::copies}); });
  add(longest, [](Grower& one) { one.push_values(Values::highest); });
  add(longest, [](Grower& one) { one.push_values(Values::lowest); });
  for (std::size_t quarter = 1; quarter < 4; ++quarter)
    add(seeds[quarter * seeds.size() / 4], [](Grower& one) { one.push_values(Values::random); });
  return all;
}

}  // namespace cardgame::folder
