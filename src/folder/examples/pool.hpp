// All the values that the examples have at one place, such as the items of one parameter.
#pragma once

#include <algorithm>
#include <set>

#include "problem/values.hpp"

namespace cardgame::folder {

// As UTF-8.
inline std::vector<std::string> letters_of(const std::string& text) {
  std::vector<std::string> letters;
  for (const char byte : text) {
    if (letters.empty() || (byte & 0xC0) != 0x80) letters.emplace_back();
    letters.back() += byte;
  }
  return letters;
}

struct Pool {
  struct Seen {
    std::size_t example;
    Json value;
    bool operator<(const Seen& other) const { return value < other.value; }
  };
  std::vector<Seen> all{};

  [[nodiscard]] std::size_t size() const { return all.size(); }
  [[nodiscard]] const Json& first() const { return all[0].value; }

  [[nodiscard]] bool every(const auto& test) const {
    return std::all_of(all.begin(), all.end(), [&](const Seen& one) { return test(one.value); });
  }
  [[nodiscard]] bool some(const auto& test) const { return !every(std::not_fn(test)); }
  // Against a pool that has one value for each example.
  [[nodiscard]] bool always(const Pool& known, const auto& test) const {
    return std::all_of(all.begin(), all.end(), [&](const Seen& one) {
      return test(one.value, known.all[one.example].value);
    });
  }

  [[nodiscard]] Pool mapped(const auto& change) const {
    Pool changed;
    for (const Seen& one : all) changed.all.push_back({one.example, change(one.value)});
    return changed;
  }
  [[nodiscard]] Pool only(const auto& test) const {
    Pool kept = *this;
    std::erase_if(kept.all, [&](const Seen& one) { return !test(one.value); });
    return kept;
  }
  [[nodiscard]] Pool items() const {
    Pool inner;
    for (const Seen& one : all) {
      for (const Json& item : one.value) inner.all.push_back({one.example, item});
    }
    return inner;
  }
  [[nodiscard]] Pool column(std::size_t index) const {
    return mapped([&](const Json& row) { return row[index]; });
  }
  [[nodiscard]] Pool lengths() const {
    return mapped([](const Json& value) -> std::int64_t {
      return std::ssize(value.is_string() ? Json(letters_of(value)) : value);
    });
  }

  [[nodiscard]] std::set<Json> distinct() const {
    std::set<Json> values;
    for (const Seen& one : all) values.insert(one.value);
    return values;
  }
  [[nodiscard]] bool is_constant() const {
    return size() > 0 && every([&](const Json& value) { return value == first(); });
  }
  [[nodiscard]] std::int64_t lowest() const {
    return std::min_element(all.begin(), all.end())->value;
  }
  [[nodiscard]] std::int64_t highest() const {
    return std::max_element(all.begin(), all.end())->value;
  }
  // Within each example.
  [[nodiscard]] bool is_uniform() const {
    const auto differ = [](const Seen& a, const Seen& b) {
      return a.example == b.example && a.value != b.value;
    };
    return std::adjacent_find(all.begin(), all.end(), differ) == all.end();
  }
};

}  // namespace cardgame::folder
