// JSON output. Keys keep the order in which they are added.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "text/deal.hpp"

// The library's own macro serves only its unordered type, and always both ways.
#define CARDGAME_TO_JSON(Type, ...)                                          \
  inline void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {  \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__)) \
  }

namespace cardgame {

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8 become U+FFFD.
inline std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

inline Json json_of(const Shape& shape, const Deal& deal) {
  Json object;
  for (std::size_t index = 0; index < shape.fields.size(); ++index) {
    const Field& field = shape.fields[index];
    const std::vector<int>& values = deal.fields[index];
    object[std::string(field.name)] = field.is_list ? Json(values) : Json(values[0]);
  }
  return object;
}

}  // namespace cardgame
