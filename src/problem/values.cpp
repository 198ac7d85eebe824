#include "problem/values.hpp"

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame {
namespace {

using Kind = Type::Kind;

constexpr double tolerance = 1e-6;
constexpr double last_exact_double = 9007199254740991;

bool is_plain(const Json& value, int depth_left) {
  if (!value.is_array()) return value.is_number() || value.is_boolean() || value.is_string();
  return depth_left > 0 && std::all_of(value.begin(), value.end(), [&](const Json& item) {
           return is_plain(item, depth_left - 1);
         });
}

void append_written(const Json& value, std::string& text) {
  if (value.is_number_unsigned()) {
    text += std::to_string(value.get<std::uint64_t>());  // much quicker than a dump
  } else if (!value.is_array()) {
    text += value.dump(-1, ' ', false, Json::error_handler_t::replace);
  } else {
    text += '[';
    for (const Json& item : value) {
      if (&item != &value.front()) text += ", ";
      append_written(item, text);
    }
    text += ']';
  }
}

bool is_long(const Json& value) {
  return value.is_number_integer() &&
         (!value.is_number_unsigned() || value.get<std::uint64_t>() <= INT64_MAX);
}

Kind kind_of(const Json& value) {
  if (value.is_string()) return Kind::text;
  if (value.is_boolean()) return Kind::boolean;
  if (!is_long(value)) return Kind::real;
  return value >= INT32_MIN && value <= INT32_MAX ? Kind::integer : Kind::long_integer;
}

// Each number counts for one, and so does each word's worth of a string.
std::size_t size_of(const Json& value) {
  constexpr std::size_t letters_in_a_word = 4;
  if (value.is_string()) return 1 + value.get_ref<const std::string&>().size() / letters_in_a_word;
  if (!value.is_array()) return 1;
  std::size_t size = 0;
  for (const Json& item : value) size += size_of(item);
  return size;
}

bool has_inexact_integer(const Json& value) {
  if (value.is_array()) return std::any_of(value.begin(), value.end(), has_inexact_integer);
  return value.is_number_integer() && std::abs(value.get<double>()) > last_exact_double;
}

bool are_alike(const Json& expected, const Json& actual, Kind kind) {
  if (!expected.is_number() || !actual.is_number()) return expected == actual;
  if (expected.is_number_integer() && actual.is_number_integer())
    return written(expected) == written(actual);
  const auto wanted = expected.get<double>();
  const auto given = actual.get<double>();
  if (kind == Kind::real || wanted != std::trunc(wanted))
    return std::abs(wanted - given) <= tolerance * std::max(1.0, std::abs(wanted));
  return as_type(expected, {}) == as_type(actual, {}) && wanted == given;
}

std::string shown(const Json& value) { return text::printable(written(value), 40); }

// `place` is such as [2][0].
std::optional<Message> difference(const Json& expected, const Json& actual, Kind kind,
                                  const std::string& place) {
  if (!expected.is_array() || !actual.is_array()) {
    if (!expected.is_array() && !actual.is_array() && are_alike(expected, actual, kind))
      return std::nullopt;
    if (expected.is_string() != actual.is_string() || expected.is_array() != actual.is_array() ||
        expected.is_boolean() != actual.is_boolean())
      return Message("differs.type", shown(expected), shown(actual));
    return Message(place.empty() ? "" : "differs.item", place, shown(expected), shown(actual));
  }
  for (std::size_t at = 0; at < std::min(expected.size(), actual.size()); ++at) {
    if (!expected[at].is_array() && are_alike(expected[at], actual[at], kind)) continue;
    if (auto found =
            difference(expected[at], actual[at], kind, place + "[" + std::to_string(at) + "]"))
      return found;
  }
  if (expected.size() == actual.size()) return std::nullopt;
  return Message(place.empty() ? "differs.length" : "differs.row-length", expected.size(),
                 actual.size(), place);
}

}  // namespace

std::optional<Json> value_in(std::string_view text) {
  constexpr int deepest = 8;  // so that a user is told of its depth, and no stack overflows
  Json value = Json::parse(text, nullptr, false);
  return is_plain(value, deepest) ? std::optional(std::move(value)) : std::nullopt;
}

std::string written(const Json& value) {
  std::string text;
  append_written(value, text);
  return text;
}

bool TypeFinder::add(const Json& value, int depth) {
  if (value.is_array()) {
    if (kind_ && depth >= depth_) return false;
    depth_ = std::max(depth_, depth + 1);
    return std::all_of(value.begin(), value.end(),
                       [&](const Json& item) { return add(item, depth + 1); });
  }
  const Type own{kind_of(value)};
  if (depth != depth_ || (kind_ && kind_ != own.kind && !(own.is_number() && type().is_number())))
    return false;
  kind_ = std::max(kind_.value_or(own.kind), own.kind);
  return true;
}

std::optional<Json> as_type(Json value, Type type) {
  if (value.is_array() != (type.depth > 0)) return std::nullopt;
  if (value.is_array()) {
    for (Json& item : value) {
      std::optional<Json> fitted = as_type(std::move(item), {type.kind, type.depth - 1});
      if (!fitted) return std::nullopt;
      item = std::move(*fitted);
    }
    return value;
  }
  if (!type.is_number() || !value.is_number())
    return kind_of(value) == type.kind ? std::optional(std::move(value)) : std::nullopt;
  const auto real = value.get<double>();
  if (type.kind == Kind::real) return Json(real);
  if (is_long(value)) return value;
  if (real != std::trunc(real) || std::abs(real) >= static_cast<double>(INT64_MAX))
    return std::nullopt;
  return Json(static_cast<std::int64_t>(real));
}

Case call_with(std::string_view arguments, const Signature& signature) {
  std::optional<Json> values = value_in(arguments);
  const std::vector<Parameter>& parameters = signature.parameters;
  if (!values || !values->is_array() || values->size() != parameters.size())
    throw text::error("call.no-array", signature.call(), parameters.size(),
                      text::printable(text::trim(arguments), 60));
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    const auto& [name, type] = parameters[at];
    const std::optional<Json> fitted = as_type((*values)[at], type);
    if (!fitted) throw text::error("call.wrong-type", name, name_of(type), shown((*values)[at]));
    (*values)[at] = *fitted;
  }
  const std::string all = written(*values);
  return {all + "\n", all.substr(1, all.size() - 2), "", size_of(*values)};
}

bool needs_long_integers(std::string_view text) {
  const std::optional<Json> value = value_in(text);
  return value && has_inexact_integer(*value);
}

Ruling compare_values(std::string_view expected, std::string_view actual, Type type) {
  const std::optional<Json> wanted = value_in(expected);
  if (wanted && actual == expected) return {true};
  const std::optional<Json> given = value_in(actual);
  if (!wanted || !given) {
    const bool is_nothing = text::is_among(text::trim(actual), {"", "None", "undefined", "null"});
    return {false, is_nothing ? Message("report.returns-nothing")
                              : Message("differs.no-value", name_of(type))};
  }
  const std::optional<Message> found = difference(*wanted, *given, type.kind, "");
  return {!found, found && !found->id.empty() ? found : std::nullopt};
}

}  // namespace cardgame
