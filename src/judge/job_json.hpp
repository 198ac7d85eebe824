// Jobs and their results, as they travel to a supervisor or a worker and back.
#pragma once

#include "judge/job.hpp"
#include "text/json.hpp"

#define CARDGAME_AS_JSON(Type, ...)                                            \
  CARDGAME_TO_JSON(Type, __VA_ARGS__)                                          \
  inline void from_json(const Json& nlohmann_json_j, Type& nlohmann_json_t) {  \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_FROM, __VA_ARGS__)) \
  }

namespace cardgame::check {
CARDGAME_AS_JSON(Stray, line, index, type)
}  // namespace cardgame::check

namespace cardgame::judge {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the library's macro has one
NLOHMANN_JSON_SERIALIZE_ENUM(Ending, {{Ending::exited, "exited"},
                                      {Ending::time, "time"},
                                      {Ending::memory, "memory"},
                                      {Ending::output, "output"},
                                      {Ending::file_size, "file_size"},
                                      {Ending::signalled, "signalled"},
                                      {Ending::not_started, "not_started"},
                                      {Ending::idle, "idle"},
                                      {Ending::starved, "starved"},
                                      {Ending::processes, "processes"},
                                      {Ending::trapped, "trapped"},
                                      {Ending::overflow, "overflow"},
                                      {Ending::lacking, "lacking"}})
CARDGAME_AS_JSON(Job, arguments, environment, input, offers_input_file, files, links, seconds,
                 memory, stack, file_size, output_size, discards_output, is_warm, kept_bytes,
                 keeps_all_output, kept_file_bytes)
CARDGAME_AS_JSON(JobResult, ending, code, seconds, memory, stack, output, errors, files, read_input,
                 lacking, reason, low_limit, strays)

}  // namespace cardgame::judge
