// The engine's replies as JSON. shapes.ts has the same shapes.
#pragma once

#include "games/lesson.hpp"
#include "problem/signature.hpp"
#include "text/json.hpp"

namespace cardgame {

// An object that outgrows its room copies every value in it, which for a trace takes seconds.
inline Json object_with_room(std::size_t keys) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(keys);
  return object;
}

inline void to_json(Json& json, Reveal reveal) {
  json = std::array{"deal", "cause", "fix"}[static_cast<std::size_t>(reveal)];
}

inline void to_json(Json& json, Topic topic) {
  constexpr std::array topics{"plain", "pass",  "failure", "deal", "answers",
                              "notes", "facts", "mistake", "table"};
  json = topics[static_cast<std::size_t>(topic)];
}

inline void to_json(Json& json, Type type) {
  constexpr std::array kinds{"integer", "long_integer", "real", "boolean", "text"};
  json = {{"kind", kinds[static_cast<std::size_t>(type.kind)]}, {"depth", type.depth}};
}

inline void to_json(Json& json, const Parameter& parameter) {
  json = parameter.type;
  json["name"] = parameter.name;
}

CARDGAME_TO_JSON(Table, alignment, rows, marked, has_header)
CARDGAME_TO_JSON(Section, title, paragraphs, table, listing, topic, reveal)
CARDGAME_TO_JSON(Zone, label, cards, hidden, in_play)
CARDGAME_TO_JSON(Picture, caption, zones)
CARDGAME_TO_JSON(Choice, step, label, best, why)
CARDGAME_TO_JSON(Position, status, zones, choices, mark)

}  // namespace cardgame
