#include "text/reader/list_order.hpp"

#include <algorithm>

namespace cardgame::text {

void place_lists(std::vector<FoundList> lists, const Shape& shape, const Header& header,
                 Draft& draft) {
  const auto all = [&](auto test) { return std::all_of(lists.begin(), lists.end(), test); };
  if (lists.size() > 1 && !lists[0].named && lists[1].named && header.mentioned != lists[1].named) {
    lists[0].named = header.mentioned;
  }
  const bool all_named = all([](const FoundList& list) { return list.named.has_value(); });
  const bool by_order = !all_named && all([](const FoundList& list) { return !list.assigned; });
  draft.is_by_order = by_order && header.fields.empty();
  for (FoundList& list : lists) {
    if (all_named) list.assigned = list.named;
    if (list.assigned) draft.place(shape, *list.assigned, std::move(list.numbers));
  }
  std::size_t field = shape.numbers();
  for (FoundList& list : lists) {
    if (list.assigned) continue;
    while (draft.has(field)) ++field;
    const bool is_first = field == shape.numbers();
    draft.place(shape, field, std::move(list.numbers));
    if (by_order && (list.named.value_or(field) != field || (!is_first && list.has_label)))
      warn_of_order(shape, draft);
  }
}

void warn_of_order(const Shape& shape, Draft& draft) {
  draft.warning = Message("input.by-order", first_few(draft.fields[shape.numbers()].values),
                          shape.fields[shape.numbers()].name);
}

}  // namespace cardgame::text
