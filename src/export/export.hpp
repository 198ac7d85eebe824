// The suite as files for other judges. Nothing here touches the disk.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "games/game.hpp"

namespace cardgame::exported {

using Files = std::map<std::string, std::string>;  // by relative path

// The embedded files of package/, and those of each game, whose names start with the game's.
std::string_view package_file(std::string_view name);

// oj:       NAME.in and NAME.out, for `oj test`.
// numbered: 1.in, 1.out and so on, the examples first, for DMOJ and QingdaoU OnlineJudge.
// icpc:     the ICPC package format, legacy version, which problemtools verifies and DOMjudge
//           imports.
Files files_of(const Game& game, std::uint64_t seed, std::string_view format);

}  // namespace cardgame::exported
