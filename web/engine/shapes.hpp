// The engine's replies as JSON. shapes.ts has the same shapes.
#pragma once

#include "games/lesson.hpp"
#include "text/json.hpp"

namespace cardgame {

inline void to_json(Json& json, Reveal reveal) {
  json = std::array{"deal", "cause", "fix"}[static_cast<std::size_t>(reveal)];
}

inline void to_json(Json& json, const Table& table) {
  json = {{"alignment", table.alignment},
          {"rows", table.rows},
          {"marked", table.marked},
          {"has_header", table.has_header}};
}

inline void to_json(Json& json, const Section& section) {
  constexpr std::array topics{"plain", "pass", "failure", "deal", "mistake", "table"};
  json = {{"title", section.title},
          {"paragraphs", section.paragraphs},
          {"table", section.table},
          {"listing", section.listing},
          {"topic", topics[static_cast<std::size_t>(section.topic)]},
          {"reveal", section.reveal}};
}

inline void to_json(Json& json, const Zone& zone) {
  json = {{"label", zone.label},
          {"cards", zone.cards},
          {"hidden", zone.hidden},
          {"in_play", zone.in_play}};
}

inline void to_json(Json& json, const Choice& choice) {
  json = {
      {"step", choice.step}, {"label", choice.label}, {"best", choice.best}, {"why", choice.why}};
}

inline void to_json(Json& json, const Position& now) {
  json = {
      {"status", now.status}, {"zones", now.zones}, {"choices", now.choices}, {"mark", now.mark}};
}

}  // namespace cardgame
