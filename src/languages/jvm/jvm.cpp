#include "languages/jvm/jvm.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace cardgame::languages::jvm {
namespace {

constexpr Version oldest_jdk{11, 0};

// Only G1 can map the archived start-up heap, which saves a third of a run.
Arguments java(const std::string& javac_program, const std::string& class_path) {
  return {java_beside(javac_program),
          "-XX:+UseG1GC",
          "-XX:ParallelGCThreads=1",
          "-XX:-UsePerfData",
          "-Dfile.encoding=UTF-8",
          "-DONLINE_JUDGE=true",
          "-DBOJ=true",
          "-cp",
          class_path};
}

// Such as "int[]|long[],boolean": for each parameter, the types that a solution may declare.
std::string declarable_types(const Signature& signature) {
  constexpr std::array kinds{"int|long|double", "long|double", "double", "boolean",
                             "java.lang.String"};
  std::vector<std::string> parameters;
  for (const auto& [name, type] : signature.parameters) {
    std::string types = signature.result ? kinds[static_cast<std::size_t>(type.kind)] : "int";
    for (int depth = 0; depth < type.depth; ++depth) {
      text::replace_all(types, "|", "[]|");
      types += "[]";
    }
    parameters.push_back(types);
  }
  return text::joined(parameters, ",");
}

// `owners` are classes, the likeliest first. A helper may have a `main` too, to test it.
std::string owner_among(std::string_view owners, const Submission& submission) {
  const std::string_view likeliest = owners.substr(0, owners.find(' '));
  if (submission.companions.files.empty()) return std::string(likeliest);
  std::set<std::string> in_source = outline("", submission.source).defines;
  in_source.insert("MainKt");
  for (std::string_view rest = owners; !rest.empty();) {
    const std::string_view owner = rest.substr(0, rest.find(' '));
    if (in_source.contains(std::string(owner.substr(owner.rfind('.') + 1))))
      return std::string(owner);
    rest.remove_prefix(std::min(owner.size() + 1, rest.size()));
  }
  return "";
}

}  // namespace

Arguments put_companions(const Submission& submission, Workspace& workspace) {
  Arguments paths;
  for (const Companion& one : submission.companions.files) {
    const std::string type = submission.extension == ".java" ? public_type(one.text) : "";
    const std::string stem = type.empty() ? one.path.substr(0, one.path.rfind('.'))
                                          : one.path.substr(0, one.path.rfind('/') + 1) + type;
    paths.push_back(workspace.put(companions_folder + stem + submission.extension, one.text));
  }
  return paths;
}

std::string java_beside(const std::string& javac_program) {
  return javac_program.substr(0, javac_program.rfind('/')) + "/java";
}

Arguments javac_command(const std::string& program) {
  return {program,
          "-J-XX:+UseSerialGC",
          "-J-XX:TieredStopAtLevel=1",
          "-J-XX:-UsePerfData",
          "-J-Xmx1g",
          "-encoding",
          "UTF-8",
          "-proc:none",
          "-nowarn"};
}

ToolRun javac(const std::string& program, const Arguments& sources, Workspace& workspace) {
  // Inline concatenation spares each run the start-up of the first `+` on strings.
  ToolRun run = workspace.run(joined(
      {javac_command(program),
       {"-Xmaxerrs", "5", "-XDstringConcat=inline", "-d", workspace.path("classes"),
        workspace.put_harness("CardgameHarness.java"), workspace.put_harness("CardgameValues.java"),
        workspace.put_harness("CardgameResident.java")},
       sources}));
  if (run.succeeded) return run;
  require_version(oldest_jdk, version_of(program), workspace, "check.old-jdk");
  if (text::contains(run.errors, "a preview feature and"))
    throw MachineError(Error("check.preview-feature"));
  return run;
}

void add_executables(const std::string& javac_program, const std::string& classes,
                     const Submission& submission, Workspace& workspace, Build& build) {
  const Arguments start = joined({java(javac_program, workspace.path("classes") + ":" + classes),
                                  {"-Dcardgame.types=" + declarable_types(submission.signature)}});
  const ToolRun found =
      workspace.run(joined({start, {"cardgame.CardgameHarness", "find", classes}}));
  if (!found.succeeded) {
    throw MachineError(
        text::error("check.cannot-start", start[0], text::trim(found.output + found.errors)));
  }

  const std::int64_t heap = std::max<std::int64_t>(submission.memory_limit / check::mebibyte, 16);
  // Baekjoon's stack was 512 MB. Endless recursion would pass the memory limit before it filled
  // that.
  const Arguments run = joined({start, {"-Xss64m", "-Xmx" + std::to_string(heap) + "m"}});
  const auto executable = [&](const char* style, const std::string& method,
                              const Arguments& caller) -> std::optional<Executable> {
    const std::string owners(text::between(found.output, method + "=", "\n"));
    const std::string owner = owner_among(owners, submission);
    if (owner.empty()) return std::nullopt;
    // A small heap, so that the garbage of many deals is collected before it counts as memory.
    Executable made{
        .command = joined({run, caller, {owner}}),
        .warm_command = joined({start,
                                {"-XX:TieredStopAtLevel=1", "-Xmx" + std::to_string(heap / 2) + "m",
                                 "cardgame.CardgameResident", style, owner}})};
    // A runtime that stays up would never run the hook.
    if (text::contains(submission.whole(), "addShutdownHook")) made.warm_command.clear();
    if (owner != owners) made.note = Message("note.which-class", method, owner);
    return made;
  };
  build.program = executable("program", "main", {});
  build.function = executable("function", "solution", {"cardgame.CardgameHarness", "call"});
}

Toolchain toolchain(std::string_view name) {
  return {.name = name,
          .system_files = {"/etc/java*"},
          .allowance = {.time_factor = 2,
                        .extra_seconds = 1,
                        .memory_factor = 2,
                        .extra_megabytes = 16,
                        .least_megabytes = 256},
          .confirming_deals = 64,
          .signs = {.out_of_memory = {"java.lang.OutOfMemoryError"},
                    .stack_overflow = {"java.lang.StackOverflowError"},
                    .missing_file = {{"FileNotFoundException: ", " (No such file"},
                                     {"NoSuchFileException: ", "\n"}},
                    .harness_lines = {"at cardgame.Cardgame", "at java.base/jdk.internal.reflect.",
                                      "at java.base/java.lang.reflect."}},
          .outline = outline};
}

}  // namespace cardgame::languages::jvm
