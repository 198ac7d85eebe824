// What std::ranges would do for a list, if the page's compiler had its algorithms. Each `key` or
// `change` may be a pointer to a member.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace cardgame {

template <class Items>
void append(Items& items, const Items& more) {
  items.insert(items.end(), more.begin(), more.end());
}

// A vector of what `change` makes of each item, in order.
auto mapped(const auto& items, const auto& change) {
  std::vector<std::decay_t<decltype(std::invoke(change, *items.begin()))>> changed;
  changed.reserve(items.size());
  for (const auto& item : items) changed.push_back(std::invoke(change, item));
  return changed;
}

// The first item whose key is `value`. Null if there is none.
auto* find_by(const auto& items, const auto& key, const auto& value) {
  const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) {
    return std::invoke(key, item) == value;
  });
  return found == items.end() ? nullptr : &*found;
}

// Items with equal keys keep their order.
template <class Order = std::less<>>
void sort_by(auto& items, const auto& key, Order order = {}) {
  std::stable_sort(items.begin(), items.end(), [&](const auto& a, const auto& b) {
    return order(std::invoke(key, a), std::invoke(key, b));
  });
}

}  // namespace cardgame
