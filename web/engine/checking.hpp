// A check in the page.
#pragma once

#include <optional>

#include "judge/judge.hpp"
#include "text/json.hpp"

namespace cardgame::web {

// A file of a class goes by its own name, and its report is kept.
struct ClassFile {
  std::string name;
  std::string extension;
  languages::Companions companions;
  std::function<void(check::Report)> keep;
};

// Within a conversation. The request has the source, its toolchain, and the `game`.
Json report_on(const Json& request, const Problem& problem, const judge::Task& task,
               std::optional<ClassFile> file = std::nullopt);

// The page may change its language while it shows them.
Json in_each_language(const std::function<Json(Translator)>& words);
Json described(const Problem& problem, const check::Report& report,
               const std::vector<Section>& sections, Translator say);

}  // namespace cardgame::web
