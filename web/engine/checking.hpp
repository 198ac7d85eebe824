// A check in the page, as a conversation: each reply is the report, or what the page must do next.
#pragma once

#include <optional>

#include "check/report.hpp"
#include "languages/several_files.hpp"
#include "text/json.hpp"

namespace cardgame::web {

// A file of a class goes by its own name, and its report is kept.
struct ClassFile {
  std::string name;
  std::string extension;
  languages::Companions companions;
  const Suite& suite;  // it lives as long as `keep`
  std::function<void(check::Report)> keep;
};

// With `own`, only that case is run.
Json start_check(const Json& request, const std::optional<Case>& own,
                 std::optional<ClassFile> file = std::nullopt);

// With the results of the jobs that the last reply asked for. Each language has its own check.
Json continue_check(const Json& request);

// The page may change its language while it shows them.
Json in_each_language(const std::function<Json(Translator)>& words);
Json described(const Problem& problem, const check::Report& report,
               const std::vector<Section>& sections, Translator say);

}  // namespace cardgame::web
