#include <algorithm>
#include <map>
#include <set>

#include "folder/edits.hpp"

namespace cardgame::folder {
namespace {

using Change = std::function<std::int64_t(std::int64_t)>;

// Drops halves, then quarters and so on, for as long as what is left `works`. Of many small pieces
// only the last and the first are tried, which still finds the least length that fails.
void thin_out(std::size_t count, const std::function<bool(const Items&)>& works) {
  constexpr std::size_t most_pieces = 12;
  Items items = first_items(count);
  for (std::size_t piece = count; piece > 1;) {
    piece = (piece + 1) / 2;
    const bool only_ends = items.size() > most_pieces * piece;
    for (std::size_t end = items.size(); end > 0;) {
      const std::size_t start = end - std::min(end, piece);
      Items rest(items.data(), items.data() + start);
      rest.insert(rest.end(), items.data() + end, items.data() + items.size());
      const bool is_dropped = !rest.empty() && works(rest);
      if (is_dropped) items = std::move(rest);
      end = only_ends && !is_dropped ? std::min(start, piece) : start;
    }
  }
}

Rows with_numbers(Rows rows, std::size_t from, const Change& change) {
  for (; from < rows.size(); ++from) {
    for (std::string& word : rows[from]) {
      if (const auto number = integer_in(word)) word = std::to_string(change(*number));
    }
  }
  return rows;
}

// The positive numbers become 1, 2, 3 and so on, in the same order.
Rows with_ranks(Rows rows, std::size_t from) {
  std::vector<std::int64_t> values;
  for (std::size_t row = from; row < rows.size(); ++row) {
    for (const std::string& word : rows[row]) {
      if (const auto number = integer_in(word); number > 0) values.push_back(*number);
    }
  }
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return with_numbers(std::move(rows), from, [&](std::int64_t value) -> std::int64_t {
    return value > 0 ? std::upper_bound(values.begin(), values.end(), value) - values.begin()
                     : value;
  });
}

// Where the numbers name the items, as vertices or positions do.
Rows with_new_names(Rows rows, std::size_t from, const Items& kept) {
  return with_numbers(std::move(rows), from, [&](std::int64_t value) -> std::int64_t {
    if (value <= 0) return value;
    const auto end = std::lower_bound(kept.begin(), kept.end(), static_cast<std::size_t>(value));
    return std::max<std::int64_t>(1, end - kept.begin());
  });
}

class Shrinker {
 public:
  Shrinker(const std::string& input, const Validate& validate,
           const std::function<bool(const std::string&)>& fails)
      : validate_(validate), fails_(fails), text_(input), rows_(rows_of(input)) {}

  [[nodiscard]] const std::string& text() const { return text_; }

  void search() {
    for (std::string before; before != text_ && !rows_.empty();) {
      before = text_;
      drop_items([](Rows rows, std::size_t, const Items&) { return rows; });
      drop_cases();
      drop_items(with_new_names);
      drop_items([](Rows rows, std::size_t from, const Items&) {
        return with_ranks(std::move(rows), from);
      });
      drop_lines();
      lower_all_numbers();
      shorten_each_word();
    }
  }

 private:
  bool is_legal(const std::string& text) {
    const std::size_t key = std::hash<std::string>()(text);
    if (!legal_.contains(key)) {
      validating_.pay_for(text);
      legal_[key] = !validate_(text);
    }
    return legal_[key];
  }

  bool attempt(Rows rows) {
    std::string text = text_of(rows);
    const bool is_smaller = text.size() != text_.size() ? text.size() < text_.size() : text < text_;
    if (!is_smaller || !tried_.insert(std::hash<std::string>()(text)).second || !is_legal(text))
      return false;
    solving_.pay_for(text);
    if (!fails_(text)) return false;
    text_ = std::move(text);
    rows_ = std::move(rows);
    return true;
  }

  // A guess is right if the input is legal with some of its items gone.
  bool is_right(std::size_t count, const std::function<Rows(const Items&)>& make) {
    std::vector<Items> probes{first_items(count - 1)};
    if (count > 20) probes = {first_items(10), first_items(count / 2)};
    for (std::size_t gone = 0; count <= 20 && gone + 1 < count; ++gone) {
      Items& items = probes.emplace_back(first_items(count));
      items.erase(items.begin() + static_cast<std::ptrdiff_t>(gone));
    }
    return std::any_of(probes.begin(), probes.end(),
                       [&](const Items& items) { return is_legal(text_of(make(items))); });
  }

  void drop_items(const std::function<Rows(Rows, std::size_t from, const Items& kept)>& mend) {
    constexpr std::size_t most_counts = 16;
    for (std::size_t index = 0; index < std::min(most_counts, possible_counts(rows_).size());
         ++index) {
      const Place place = possible_counts(rows_)[index];
      const std::vector<Axes> guesses = guesses_at(rows_, place);
      const auto count = static_cast<std::size_t>(*integer_in(rows_[place.row][place.column]));
      if (guesses.empty() || count < 2) continue;
      const Rows whole = rows_;
      const std::size_t size_before = text_.size();
      for (auto axes = guesses.begin(); axes != guesses.end() && text_.size() == size_before;
           ++axes) {
        const auto make = [&](const Items& kept) {
          return mend(with_items(whole, place, *axes, kept), place.row + 1, kept);
        };
        if (is_right(count, make))
          thin_out(count, [&](const Items& kept) { return attempt(make(kept)); });
      }
    }
  }

  // Keeps the first of several test cases, or drops it. The first line may count them, or the last
  // may close them.
  void drop_cases() {
    constexpr std::size_t most_lines = 40;
    const auto joined = [&](Rows rows, std::size_t first, std::size_t end) {
      rows.insert(rows.end(), rows_.data() + first, rows_.data() + end);
      return rows;
    };
    for (std::size_t cut = 1; cut < std::min(rows_.size(), most_lines); ++cut) {
      const std::int64_t cases = rows_[0].size() == 1 ? integer_in(rows_[0][0]).value_or(0) : 0;
      const std::size_t end = rows_.size();
      const bool is_short = end <= 10 * most_lines;  // or else each try would cost too much
      const bool has_dropped =
          (cases > 1 && (attempt(joined({{"1"}}, 1, cut)) ||
                         (is_short && attempt(joined({{std::to_string(cases - 1)}}, cut, end))))) ||
          attempt(joined(joined({}, 0, cut), end - 1, end)) ||
          (is_short && attempt(joined({}, cut, end)));
      if (has_dropped) cut = 0;
    }
  }

  // For an input that ends where its lines do.
  void drop_lines() {
    const Rows whole = rows_;
    thin_out(whole.size(), [&](const Items& kept) {
      Rows rows;
      for (const std::size_t line : kept) rows.push_back(whole[line]);
      return attempt(std::move(rows));
    });
  }

  void lower_all_numbers() {
    for (std::size_t from = 0; from < 3; ++from) {
      attempt(with_ranks(rows_, from));
      for (const std::int64_t by : {1000, 10, 2}) {
        const auto divided = [by](std::int64_t value) {
          return value / by + (value % by > 0 ? 1 : 0);
        };
        while (attempt(with_numbers(rows_, from, divided))) {
        }
      }
    }
  }

  void shorten_each_word() {
    // In a long input, only the heading is worth a run for each word.
    std::size_t words_left = words_in(text_) <= 100 ? 100 : 4;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      for (std::size_t column = 0; column < rows_[row].size(); ++column) {
        if (words_left-- == 0) return;
        const std::string word = rows_[row][column];
        if (const auto number = integer_in(word)) {
          lower_number({row, column}, *number);
          continue;
        }
        thin_out(word.size(), [&](const Items& kept) {
          std::string shorter;
          for (const std::size_t letter : kept) shorter += word[letter];
          return attempt(with_word(rows_, {row, column}, shorter));
        });
      }
    }
  }

  // To 0, 1 or 2, or else by bisection, which stops at two digits' worth.
  void lower_number(Place place, std::int64_t number) {
    const auto attempt_at = [&](std::int64_t value) {
      return attempt(with_word(rows_, place, std::to_string(value)));
    };
    if (number == 0 || attempt_at(0) || attempt_at(1) || attempt_at(2)) return;
    for (const std::int64_t by : {1000, 10, 2}) {
      while (number / by != 0 && attempt_at(number / by)) number /= by;
    }
    for (std::int64_t step = number / 4, steps = 0; step != 0 && steps < 6; step /= 2, ++steps) {
      if (attempt_at(number - step)) number -= step;
    }
  }

  const Validate& validate_;
  const std::function<bool(const std::string&)>& fails_;
  std::string text_;
  Rows rows_;
  std::map<std::size_t, bool> legal_;  // by hash, as is the next
  std::set<std::size_t> tried_;
  Budget validating_{1500, 24 * text_.size() + 4'000'000};
  Budget solving_{200, 8 * text_.size() + 2'000'000};
};

}  // namespace

std::string shrink(const std::string& input, const Validate& validate,
                   const std::function<bool(const std::string&)>& fails) {
  Shrinker shrinker(input, validate, fails);
  try {
    shrinker.search();
  } catch (const SearchIsOver&) {
    return shrinker.text();
  }
  return shrinker.text();
}

}  // namespace cardgame::folder
