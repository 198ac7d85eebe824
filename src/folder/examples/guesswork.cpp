#include "folder/examples/guesswork.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "folder/examples/pool.hpp"
#include "text/strings.hpp"

namespace cardgame::folder {
namespace {

using Code = std::string;  // an expression in Python

constexpr std::int64_t usual_length = 8;
constexpr std::int64_t longest = 30;
constexpr std::size_t widest_record = 6;
constexpr std::size_t most_grid_letters = 5;

Code between(const auto& low, const auto& high) {
  const Code least = fmt::format("{}", low);
  return least == fmt::format("{}", high) ? least : fmt::format("randint({}, {})", low, high);
}

Code one_of(const Pool& pool) {
  const Json values(pool.distinct());
  return values.size() == 1 ? written(values[0]) : "choice(" + written(values) + ")";
}

Code list_of(const Code& item, const Code& length) {
  return fmt::format("[{} for _ in range({})]", item, length);
}

bool has_no_twins(const Json& list) {
  return std::set<Json>(list.begin(), list.end()).size() == list.size();
}

std::string alphabet_of(const Pool& texts) {
  std::string letters;
  for (const Json& letter : texts.mapped(letters_of).items().distinct()) letters += letter;
  return letters;
}

bool is_numeral(const std::string& text) {
  const std::string_view digits = std::string_view(text).substr(text.starts_with('-') ? 1 : 0);
  return !digits.empty() && digits.size() < 18 &&
         digits.find_first_not_of("0123456789") == digits.npos;
}

// Short lists of one length, whose places mean different things: [from, to, cost].
bool is_record(const Pool& lists, bool are_rows = true) {
  const Pool widths = lists.lengths();
  const auto width = static_cast<std::size_t>(widths.highest());
  const bool is_of_flags = width > 2 && lists.items().every([](const Json& item) {
    return text::is_among(written(item), {"0", "1"});
  });
  return (lists.size() > 1 || are_rows) && widths.is_constant() && width > 0 &&
         width <= widest_record && !is_of_flags;
}

// With one value all along the diagonal, as a graph's matrix has.
bool is_symmetric(const Pool& matrices) {
  return matrices.every([&corner = matrices.first()[0][0]](const Json& rows) {
    for (std::size_t down = 0; down < rows.size(); ++down) {
      if (rows[down].size() != rows.size() || rows[down][down] != corner) return false;
      for (std::size_t across = 0; across < down; ++across) {
        if (rows[down][across] != rows[across][down]) return false;
      }
    }
    return true;
  }) && !matrices.items().items().is_constant();
}

Pool above_diagonal(const Pool& matrices) {
  return matrices
      .mapped([](const Json& rows) {
        Json cells = Json::array();
        for (std::size_t down = 0; down < rows.size(); ++down) {
          for (std::size_t across = 0; across < down; ++across) cells.push_back(rows[across][down]);
        }
        return cells;
      })
      .items();
}

class Drafter {
 public:
  // First the whole numbers and the lengths, the largest first, since others may be tied to them.
  std::vector<std::string> lines(const std::vector<std::pair<std::string, Pool>>& parameters) {
    std::vector<Size> sizes;
    for (const auto& [name, pool] : parameters) add_sizes(name, pool, sizes);
    sort_by(sizes, [](const Size& size) { return std::pair(-size.total(), size.is_length); });
    std::vector<std::string> lines;
    std::map<std::string, Code> drawn;
    for (const auto& [name, pool, is_length] : sizes) {
      const Code tie = tie_of(pool);
      drawn[name] = is_length && !tie.empty() ? tie : name;
      if (drawn[name] != name) continue;
      // A list that is one shorter must not be empty.
      const auto is_one_less = [&own = pool](const Size& other) {
        return other.is_length && own.always(other.pool, [](const Json& a, const Json& b) {
          return a == b.get<std::int64_t>() + 1;
        });
      };
      const std::int64_t least = std::min<std::int64_t>(
          pool.lowest(), std::any_of(sizes.begin(), sizes.end(), is_one_less) ? 2 : 1);
      lines.push_back(
          name + " = " +
          (is_length ? any_length(pool, least) : argument(pool, least, parameters.size() == 1)));
      numbers_.emplace_back(name, pool);
    }
    for (const auto& [name, pool] : parameters) {
      if (drawn.contains(name)) continue;
      lines.push_back(name + " = " + value(pool, drawn[name + "_len"], drawn[name + "_width"]));
      if (pool.first().is_array()) lists_.emplace_back(name, pool);
    }
    return lines;
  }

 private:
  struct Size {
    std::string name;
    Pool pool;  // one value for each example
    bool is_length;

    [[nodiscard]] double total() const {
      double sum = 0;
      for (const Pool::Seen& one : pool.all) sum += one.value.get<double>();
      return sum;
    }
  };

  void add_sizes(const std::string& name, const Pool& pool, std::vector<Size>& sizes) const {
    const Json& first = pool.first();
    if (first.is_number_integer()) sizes.push_back({name, pool, false});
    if (first.is_string() && is_free_text(pool))
      sizes.push_back({name + "_len", pool.lengths(), true});
    if (!first.is_array() || pool.items().size() == 0) return;
    const Pool rows = pool.items();
    if (rows.first().is_number() && is_record(pool, false) && first.size() <= 3) return;
    // It may be a matrix, or records that are by chance as many as they are wide.
    if (rows.first().is_array() && is_record(rows) && pool.lengths().is_constant() &&
        first.size() == rows.first().size())
      return;
    sizes.push_back({name + "_len", pool.lengths(), true});
    const bool has_rows = rows.first().is_array() || rows.first().is_string();
    if (!has_rows || pool.lengths().lowest() == 0 || !rows.lengths().is_uniform()) return;
    const Pool widths = pool.column(0).lengths();
    const bool is_square = widths.lowest() > 2 && widths.always(pool.lengths(), std::equal_to());
    if (rows.first().is_string() ? is_free_text(rows) : is_square || !is_record(rows))
      sizes.push_back({name + "_width", widths, true});
  }

  [[nodiscard]] bool is_free_text(const Pool& texts) const {
    return text(texts).starts_with("word(");
  }

  // A number drawn earlier that it equals in every example, or is one less than. Empty if none.
  [[nodiscard]] Code tie_of(const Pool& pool) const {
    for (const std::int64_t less : {0, 1}) {
      const auto is_tied = [&](const Json& own, const Json& known) {
        return Json(own.get<std::int64_t>() + less) == known;
      };
      for (const auto& [name, known] : numbers_) {
        if (known.is_constant() && name.ends_with("_width")) continue;  // likely to be chance
        if (pool.highest() < INT64_MAX && pool.always(known, is_tied) &&
            (less == 0 || !known.is_constant()))
          return less == 0 ? name : name + " - 1";
      }
    }
    return "";
  }

  static Code number(const Pool& pool, std::int64_t low, std::int64_t high) {
    constexpr int step = 100;
    const bool are_round = pool.every([](std::int64_t value) { return value % step == 0; });
    if (!are_round || pool.distinct().size() < 3) return between(low, high);
    return fmt::format("{} * {}", step, between(pool.lowest() / step, pool.highest() / step));
  }

  // Only these two kinds of number leave the range that was seen.
  [[nodiscard]] Code argument(const Pool& pool, std::int64_t least, bool is_alone) const {
    for (const auto& [name, known] : numbers_) {
      // Such as how many to take of a list.
      if (name.ends_with("_len") && least >= 0 && least <= 1 && known.lowest() > 0 &&
          pool.always(known, std::less_equal()))
        return between(least, name);
    }
    return number(pool, least, std::max<std::int64_t>(pool.highest(), is_alone ? 100 : 10));
  }
  static Code any_length(const Pool& lengths, std::int64_t least = 1) {
    const std::int64_t high = std::clamp(lengths.highest(), usual_length, longest);
    if (lengths.size() > 2 && lengths.is_constant()) return std::to_string(lengths.lowest());
    const bool are_even =
        lengths.size() > 2 && lengths.every([](std::int64_t length) { return length % 2 == 0; });
    return are_even ? "2 * " + between(1, high / 2) : between(least, high);
  }

  [[nodiscard]] Code length_of(const Pool& pool, const Code& given) const {
    const Pool lengths = pool.lengths();
    const Code tie = given.empty() ? tie_of(lengths) : given;
    return tie.empty() ? between(lengths.lowest(), lengths.highest()) : tie;
  }

  // The name of an earlier list from which each value is taken. Empty if none.
  [[nodiscard]] Code source_of(const Pool& pool) const {
    const auto is_in = [](const Json& own, const Json& list) {
      return std::find(list.begin(), list.end(), own) != list.end();
    };
    for (const auto& [name, known] : lists_) {
      if (known.lengths().lowest() > 0 && pool.always(known, is_in)) return name;
    }
    return "";
  }

  // Such as "07", or "1500" in a field. Empty if they are no such numerals.
  static Code numeral(const Pool& texts, bool is_field) {
    const bool is_binary = alphabet_of(texts).find_first_not_of("01") == Code::npos;
    if (!texts.every(is_numeral) || (is_binary && !is_field)) return "";
    if (is_field && texts.distinct().size() <= 2 && texts.size() > 3) return one_of(texts);
    const bool is_padded =
        texts.some([](const std::string& one) { return one.size() > 1 && one[0] == '0'; });
    if (is_padded && !texts.lengths().is_constant()) return "";
    const Pool numbers = texts.mapped([](const std::string& one) { return std::stoll(one); });
    const Code digits = "str(" + number(numbers, numbers.lowest(), numbers.highest()) + ")";
    return is_padded ? fmt::format("{}.zfill({})", digits, texts.lengths().lowest()) : digits;
  }

  // Such as "09:30" or "Enter uid1 Muzi". Empty if the `separator` does not part them so.
  [[nodiscard]] Code fields(const Pool& texts, const std::string& separator, bool is_field) const {
    const auto parts_of = [&](const std::string& one) { return Json(text::split(one, separator)); };
    const auto is_parted_well = [&](const std::string& one) {
      return !one.empty() && text::joined(text::split(one, separator), separator) == one;
    };
    const Pool parts = texts.mapped(parts_of);
    if (!texts.every(is_parted_well) || parts.lengths().highest() < 2) return "";
    std::vector<Code> pieces;
    const Pool heads = parts.column(0);
    const bool are_commands =
        separator == " " && !heads.is_constant() &&
        3 * heads.distinct().size() <= 2 * texts.size() &&
        heads.every([](const std::string& head) { return head[0] >= 'A' && head[0] <= 'Z'; });
    if (are_commands) {
      const auto form_of = [&](const std::string& one) {
        return Json::array({parts_of(one)[0], parts_of(one).size()});
      };
      for (const Json& form : texts.mapped(form_of).distinct())
        pieces.push_back(text(
            texts.only([&](const std::string& one) { return form_of(one) == form; }), "", true));
      return "choice([" + text::joined(pieces, ",\n        ") + "])";
    }
    if (parts.lengths().is_constant()) {
      for (std::size_t at = 0; at < parts.first().size(); ++at)
        pieces.push_back(text(parts.column(at), "", true));
      return fmt::format("\"{}\".join([{}])", separator, text::joined(pieces, ", "));
    }
    if (separator != " " && separator != ",") return "";
    return fmt::format("\"{}\".join({})", separator,
                       list_of(text(parts.items(), "", is_field), any_length(parts.lengths())));
  }

  [[nodiscard]] Code text(const Pool& texts, const Code& length = "", bool is_field = false) const {
    if (const Code list = source_of(texts); !list.empty()) return "choice(" + list + ")";
    const std::string letters = alphabet_of(texts);
    if (letters.empty()) return "\"\"";
    if (length.empty()) {
      Code code = numeral(texts, is_field);
      for (const char* separator : {" ", ":", ".", "-", ","}) {
        if (code.empty()) code = fields(texts, separator, is_field);
      }
      if (!code.empty()) return code;
      constexpr std::size_t most_choices = 12;
      const std::size_t choices = texts.distinct().size();
      const bool has_several = texts.size() > texts.all.back().example + 1;  // in an example
      const Pool lengths = texts.lengths();
      const bool is_grid =
          has_several && lengths.is_uniform() && lengths.highest() > 1 &&
          (letters_of(letters).size() <= most_grid_letters || !lengths.is_constant());
      constexpr std::int64_t longest_keyword = 5;
      const bool recur = choices <= most_choices && 5 * choices <= 4 * texts.size() &&
                         (has_several || (choices > 1 && lengths.highest() <= longest_keyword));
      if (is_field || (recur && !is_grid)) return one_of(texts);
    }
    return fmt::format("word({}, {})", written(letters), length_of(texts, length));
  }

  // How two places of a record always compare, where their ranges would allow otherwise.
  static std::vector<Code> orders_in(const Pool& rows) {
    std::vector<Code> tests;
    for (std::size_t right = 1; right < rows.first().size() && rows.size() > 2; ++right) {
      for (std::size_t left = right < 4 ? 0 : right - 1; left < right; ++left) {
        const std::set<Json> lefts = rows.column(left).distinct();
        const std::set<Json> rights = rows.column(right).distinct();
        if (*lefts.rbegin() < *rights.begin() || *rights.rbegin() < *lefts.begin()) continue;
        const auto always = [&](auto order) {
          return rows.every([&](const Json& row) { return order(row[left], row[right]); });
        };
        const bool are_numbers = rows.first()[0].is_number();
        const char* sign = are_numbers && always(std::less())          ? "<"
                           : are_numbers && always(std::less_equal())  ? "<="
                           : right == 1 && always(std::not_equal_to()) ? "!="
                                                                       : nullptr;
        if (sign != nullptr) tests.push_back(fmt::format("row[{}] {} row[{}]", left, sign, right));
      }
    }
    return tests;
  }

  [[nodiscard]] Code record(const Pool& rows) const {
    std::vector<Code> places;
    for (std::size_t at = 0; at < rows.first().size(); ++at)
      places.push_back(value(rows.column(at)));
    Code row = "[" + text::joined(places, ", ") + "]";
    const std::vector<Code> tests = orders_in(rows);
    if (tests.empty()) return row;
    return fmt::format("until(lambda row: {}, lambda: {})", text::joined(tests, " and "), row);
  }

  [[nodiscard]] Code list(const Pool& lists, const Code& length, const Code& width) const {
    const Pool items = lists.items();
    const Json& first = items.first();
    const Code item = value(items, width);
    if (first.is_array() && width == length && items.lengths().lowest() > 2 && is_symmetric(lists))
      return fmt::format("symmetric({}, {})",
                         list_of(list_of(value(above_diagonal(lists)), length), length),
                         written(first[0]));
    if (lists.lengths().highest() < 2) return list_of(item, length);
    if (first.is_number_integer()) {
      const std::int64_t start = items.lowest();
      const auto counts_up = [&](const Json& one) {
        return has_no_twins(one) && (one.empty() || (start >= 0 && start <= 1 &&
                                                     *std::max_element(one.begin(), one.end()) ==
                                                         start + std::ssize(one) - 1));
      };
      if (lists.every(counts_up))
        return fmt::format("shuffled(range({0}, {0} + {1}))", start, length);
    }
    const auto has_own_keys = [](const Json& rows) {
      std::set<Json> keys;
      for (const Json& row : rows) keys.insert(row[0]);
      return keys.size() == rows.size();
    };
    if (first.is_array() && is_record(items) && width.empty() && lists.every(has_own_keys))
      return fmt::format("distinct({}, lambda: {}, key=lambda row: row[0])", length, item);
    const bool is_grid =
        !width.empty() &&
        (first.is_array() || letters_of(alphabet_of(items)).size() <= most_grid_letters);
    if (!lists.every(has_no_twins) || is_grid || first.is_boolean()) return list_of(item, length);
    return fmt::format("distinct({}, lambda: {})", length, item);
  }

  [[nodiscard]] Code value(const Pool& pool, const Code& length = "",
                           const Code& width = "") const {
    const Json& first = pool.first();
    if (first.is_boolean()) return "choice([False, True])";
    if (first.is_number_integer()) return number(pool, pool.lowest(), pool.highest());
    if (first.is_number()) {
      const std::set<Json> seen = pool.distinct();
      const double span = seen.rbegin()->get<double>() - seen.begin()->get<double>();
      if (span == 0) return one_of(pool);
      return fmt::format("round(uniform({}, {}), {})", written(*seen.begin()),
                         written(*seen.rbegin()),
                         std::clamp(std::ceil(2 - std::log10(span)), 1.0, 99.0));
    }
    if (first.is_string()) return text(pool, length);
    if (pool.items().size() == 0) return "[]";
    return length.empty() && is_record(pool) ? record(pool)
                                             : list(pool, length_of(pool, length), width);
  }

  std::vector<std::pair<std::string, Pool>> numbers_;  // drawn so far
  std::vector<std::pair<std::string, Pool>> lists_;
};

}  // namespace

std::vector<std::string> lines_that_draw(const Examples& examples,
                                         const std::vector<std::string>& names) {
  Pool calls;
  for (const Example& example : examples.rows)
    calls.all.push_back({calls.size(), example.arguments});
  std::vector<std::pair<std::string, Pool>> parameters;
  parameters.reserve(names.size());
  for (const std::string& name : names)
    parameters.emplace_back(name, calls.column(parameters.size()));
  return Drafter().lines(parameters);
}

}  // namespace cardgame::folder
