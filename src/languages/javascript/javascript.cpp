#include "languages/novelties.hpp"
#include "languages/tokens.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::javascript {
namespace {

constexpr std::int64_t stack_kibibytes = 65536;

Executable node(const std::string& program, const Arguments& scripts, Workspace& workspace) {
  const std::string resident = workspace.put_harness("resident.cjs");
  // Baekjoon ran Node in /, so "dev/stdin" worked there.
  Executable executable{
      .command = joined({{program, "--stack-size=" + std::to_string(stack_kibibytes),
                          "--require=" + workspace.put_harness("newer.cjs")},
                         scripts}),
      .warm_command = joined({{program, resident}, scripts}),
      .links = {{"dev", "/dev"}},
      .least_stack = stack_kibibytes * 1280};
  if (scripts.back().ends_with(".mjs"))
    executable.warm_command.clear();  // a module loads only once
  return executable;
}

Outline outline(std::string_view /*file_name*/, std::string_view text) {
  Outline found{text::contains_any(text, {"solution", "stdin", "readFile"})};
  const std::vector<std::string_view> tokens = tokens_of(text);
  for (std::size_t at = 2; at < tokens.size(); ++at) {
    const std::string_view opener = tokens[tokens[at - 1] == "(" ? at - 2 : at - 1];
    const bool is_relative = tokens[at].starts_with("\".") || tokens[at].starts_with("'.");
    if (is_relative && (opener == "require" || opener == "from" || opener == "import"))
      found.includes.emplace_back(tokens[at].substr(1, tokens[at].size() - 2));
  }
  return found;
}

Build build(const Submission& submission, Workspace& workspace) {
  const std::string& program = submission.tools.real_program;
  if (!submission.host.has_fixed_tools)
    require_version({18, 0}, {{program, "--version"}, "v"}, workspace, "check.old-node");
  Build result;
  workspace.put_beside(submission.companions,
                       {"node.cjs", "files.cjs", "resident.cjs", "harness.cjs", "newer.cjs"});
  const auto parses_as = [&](const char* extension) {
    result.file_name = workspace.put(submission.stem() + extension, submission.source);
    const ToolRun run = workspace.run({program, "--check", result.file_name});
    result.errors = run.succeeded ? "" : run.errors + "\n";
    return run.succeeded;
  };
  // As Node decides for a .js file: it is a module if it fails as a script for one of these
  // reasons.
  const Phrases of_a_module{"import statement outside a module", "Unexpected token 'export'",
                            "'import.meta' outside a module",    "await is only valid",
                            "missing ) after argument list",     "Unexpected identifier"};
  if (submission.extension == ".mjs" ||
      (!parses_as(".cjs") && text::contains_any(result.errors, of_a_module))) {
    parses_as(".mjs");
  }
  if (!result.errors.empty()) return result;
  workspace.put_harness("node.cjs");
  workspace.put_harness("files.cjs");
  result.program = node(program, {result.file_name}, workspace);
  result.function =
      node(program, {workspace.put_harness("harness.cjs"), result.file_name}, workspace);
  if (submission.companions.files.empty()) return result;
  // Node before 22 takes a .js file for a module only if told so.
  if (result.file_name.ends_with(".mjs")) workspace.put("package.json", R"({"type":"module"})");
  // A runtime that stays up would keep their variables from one deal to the next.
  for (auto* executable : {&result.program, &result.function}) (*executable)->warm_command.clear();
  return result;
}

}  // namespace

Toolchain toolchain() {
  return {.name = "JavaScript",
          .extensions = {".js", ".mjs", ".cjs"},
          .program = "node",
          .package = "nodejs",
          .locating = {"-p", "process.execPath"},
          .address_space = 2048 * check::mebibyte,
          .allowance = {.time_factor = 3,
                        .extra_seconds = 2,
                        .memory_factor = 2,
                        .least_megabytes = 256},
          .slowness = {1, 2},
          .confirming_deals = 80,
          .needs_no_main = true,
          .has_long_integers = false,
          .signs = {.out_of_memory = {"heap out of memory", "Array buffer allocation failed"},
                    .stack_overflow = {"Maximum call stack size"},
                    .missing_package = {"Cannot find module '", "Cannot find package '"},
                    .missing_file = {{"no such file or directory, open '", "'"}},
                    .harness_lines = {"harness.cjs", "node:internal", "(node:vm:"}},
          .empty_program = "",
          .outline = outline,
          .build = build};
}

}  // namespace cardgame::languages::javascript
