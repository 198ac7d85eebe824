// Only javac knows the types: a class file has lost those of `a.get(i) == b.get(j)`. So it is given
// a copy with each `a == b` turned into `a == null == b`. The first half is refused unless `a` is
// an object, and the error for the second names the type of `b`.
#include "languages/java/boxes.hpp"

#include <algorithm>

#include "languages/diagnostics.hpp"
#include "languages/jvm/jvm.hpp"
#include "languages/tokens.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::java {
namespace {

struct Comparison {
  std::size_t line;        // in the source
  std::size_t probe_line;  // of the first half; the second has the next line to itself
};

struct Probe {
  std::string text;
  std::vector<Comparison> comparisons;
};

bool may_have_boxes(const Tokens& tokens) {
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    const bool is_box = tokens[at] == "Integer" || tokens[at] == "Long";
    if (tokens[at] == "boxed" || (is_box && (tokens[at + 1] != "." || tokens[at + 2] == "valueOf")))
      return true;
  }
  return false;
}

Probe probe_of(std::string_view source, const Tokens& tokens) {
  const auto may_be_box = [](std::string_view token) {
    return token != "null" && token != "length" && (token[0] < '0' || token[0] > '9');
  };
  Probe probe;
  std::size_t line = 1;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (tokens[at] != "==" && tokens[at] != "!=") continue;
    if (!may_be_box(tokens[at - 1]) || !may_be_box(tokens[at + 1])) continue;
    const std::string_view before = source.substr(0, tokens[at].data() - source.data());
    source.remove_prefix(before.size() + tokens[at].size());
    line += std::count(before.begin(), before.end(), '\n');
    probe.comparisons.push_back({line, line + 3 * probe.comparisons.size() + 1});
    probe.text.append(before).append("\n== null\n==\n");
  }
  probe.text += source;
  return probe;
}

std::string_view error_at(std::string_view errors, std::size_t line) {
  return text::between(errors, "Probe.java:" + std::to_string(line) + ":", "\n");
}

}  // namespace

std::vector<check::Remark> compared_boxes(const std::string& javac, std::string_view source,
                                          Workspace& workspace) {
  const Tokens tokens = tokens_of(source);
  const Probe probe = probe_of(source, tokens);
  if (probe.comparisons.empty() || !may_have_boxes(tokens)) return {};
  const Arguments flags{"-XDrawDiagnostics", "-Xmaxerrs", "1000", "-XDshould-stop.ifError=FLOW",
                        "-XDshould-stop.ifNoError=FLOW"};
  const std::string errors =
      workspace
          .run(
              joined({jvm::javac_command(javac), flags, {workspace.put("Probe.java", probe.text)}}))
          .errors;
  std::vector<check::Remark> warnings;
  for (const auto& [line, probe_line] : probe.comparisons) {
    const std::string_view second = error_at(errors, probe_line + 1);
    const bool is_boxed = second.ends_with("boolean, java.lang.Integer") ||
                          second.ends_with("boolean, java.lang.Long");
    const bool is_new = warnings.empty() || warnings.back().line != line;
    if (is_boxed && error_at(errors, probe_line).empty() && is_new &&
        warnings.size() < most_remarks) {
      warnings.push_back({check::Remark::Kind::compared_boxes, line});
    }
  }
  return warnings;
}

}  // namespace cardgame::languages::java
