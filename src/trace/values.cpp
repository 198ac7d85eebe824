#include "trace/values.hpp"

#include <algorithm>
#include <charconv>

#include "text/json.hpp"
#include "text/strings.hpp"

namespace cardgame::trace {
namespace {

constexpr std::string_view ellipsis = "…";
constexpr std::size_t widest_record = 3;

bool is_ellipsis(const Json& item) {
  return item.is_string() && item.get_ref<const std::string&>() == ellipsis;
}

std::string text_of(const Json& json) {
  if (json.is_string()) return json;
  if (json.is_primitive()) return json.dump();
  std::vector<std::string> parts;
  if (json.contains("fields")) {
    for (const auto& [name, field] : json["fields"].items())
      parts.push_back(name + ": " + text_of(field));
  } else if (json.contains("map")) {
    for (const Json& entry : json["map"])
      parts.push_back(entry.is_array() ? text_of(entry.at(0)) + ": " + text_of(entry.at(1))
                                       : text_of(entry));
  } else {
    for (const Json& item : json.is_array() ? json : json.at("set")) parts.push_back(text_of(item));
  }
  const std::string inside = text::joined(parts, ", ");
  return json.is_array() ? "[" + inside + "]" : "{" + inside + "}";
}

void add_row(Value& value, const Json& items, std::size_t most) {
  auto& row = value.cells.emplace_back();
  for (const Json& item : items) {
    if (is_ellipsis(item) || row.size() == most) {
      value.is_cut = true;
      return;
    }
    row.push_back(text_of(item));
  }
}

Value grid_of_rows(const Json& rows, std::size_t side) {
  Value grid{Value::Form::grid};
  for (const Json& row : rows) {
    if (is_ellipsis(row) || (grid.cells.size() >= side && row.size() > widest_record)) {
      grid.is_cut = true;
      break;
    }
    add_row(grid, row.is_array() ? row : Json::array(), std::max(side, widest_record));
  }
  return grid;
}

// The runs of digits in a key such as [1, 2] or "1,2". Nothing if one is negative.
std::vector<std::size_t> indices_in(std::string_view key) {
  std::vector<std::size_t> indices;
  while (!key.empty() && !key.starts_with('-')) {
    std::size_t index = 0;
    const auto [end, fault] = std::from_chars(key.data(), key.data() + key.size(), index);
    if (fault == std::errc()) indices.push_back(index);
    key.remove_prefix(std::max<std::size_t>(1, end - key.data()));
  }
  return key.empty() ? indices : std::vector<std::size_t>();
}

// A memo by (i, j).
std::optional<Value> grid_of_map(const Json& entries, std::size_t side) {
  Value grid{.form = Value::Form::grid, .cells = Cells(side - 1, Cells::value_type(side - 1))};
  for (const Json& entry : entries) {
    grid.is_cut = is_ellipsis(entry);
    if (grid.is_cut) break;
    const std::vector<std::size_t> at = indices_in(text_of(entry.at(0)));
    if (at.size() != 2 || std::max(at[0], at[1]) >= side - 1) return std::nullopt;
    grid.cells[at[0]][at[1]] = text_of(entry.at(1));
  }
  return entries.empty() ? std::nullopt : std::optional(grid);
}

}  // namespace

Value value_of(const Json& json, std::size_t side) {
  if (json.is_array() && std::any_of(json.begin(), json.end(), std::mem_fn(&Json::is_array)))
    return grid_of_rows(json, side);
  Value value{.text = text_of(json)};
  if (json.contains("map")) {
    value.form = Value::Form::map;
    return grid_of_map(json["map"], side).value_or(value);
  }
  if (json.is_array() || json.contains("set")) {
    value.form = json.is_array() ? Value::Form::row : Value::Form::set;
    add_row(value, json.is_array() ? json : json["set"], SIZE_MAX);
  }
  return value;
}

std::vector<int> numbers_in(const Value& value) {
  if (value.form != Value::Form::row && value.form != Value::Form::set) return {};
  std::vector<int> numbers;
  for (const std::string& item : value.cells[0])
    numbers.push_back(static_cast<int>(text::number_in(item).value_or(0)));
  return numbers;
}

std::string_view cell_of(const Value& value, int row, int column) {
  const auto is_inside = [](int index, const auto& items) {
    return index >= 0 && index < std::ssize(items);
  };
  if (!is_inside(row, value.cells) || !is_inside(column, value.cells[row])) return {};
  return value.cells[row][column];
}

}  // namespace cardgame::trace
