#include "languages/novelties.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "languages/diagnostics.hpp"
#include "text/strings.hpp"

namespace cardgame::languages {

void require_version(Version least, const VersionQuery& query, Workspace& workspace, const char* id,
                     const Arguments& more) {
  const ToolRun asked = workspace.run(query.asking);
  const std::string told = asked.output + asked.errors;
  const std::size_t at = told.find(query.label);
  if (at == told.npos) return;
  const std::string rest = told.substr(at + query.label.size());
  Version version{};
  if (std::sscanf(rest.c_str(), "%d.%d", &version[0], &version[1]) < 1 || version >= least) return;
  const std::string needed =
      least[1] == 0 ? std::to_string(least[0]) : fmt::format("{}.{}", least[0], least[1]);
  throw MachineError(
      Error(id, joined({{rest.substr(0, rest.find_first_of(" \n")), needed}, more})));
}

void require_no_novelty(const std::vector<Novelty>& novelties, const VersionQuery& query,
                        const Build& build, const Submission& submission, Workspace& workspace) {
  const std::string& program = submission.tools.program;
  for (std::string_view rest = build.errors; !rest.empty();) {
    // From the start of one error's line to the start of the next.
    const std::size_t next = rest.find("error: ", rest.find('\n', rest.find("error: ")));
    const std::string_view error =
        rest.substr(0, next == rest.npos ? next : rest.rfind('\n', next));
    rest.remove_prefix(error.size());
    for (const Novelty& novelty : novelties) {
      if (!text::contains(error, novelty.error) ||
          (!novelty.also.empty() && !text::contains_any(error, novelty.also))) {
        continue;
      }
      require_version(novelty.since, query, workspace,
                      submission.host.has_fixed_tools ? "unjudged.too-old" : "check.too-old",
                      {std::to_string(line_in({}, error, build.file_name).value_or(0)),
                       novelty.name, program.substr(program.rfind('/') + 1)});
    }
  }
}

}  // namespace cardgame::languages
