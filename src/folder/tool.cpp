#include "folder/tool.hpp"

#include <fmt/format.h>

#include "folder/layouts.hpp"
#include "languages/diagnostics.hpp"
#include "report/listings.hpp"
#include "text/strings.hpp"

namespace cardgame::folder {
namespace {

using check::mebibyte;

// Stands for the workspace's own path, which is another each time.
constexpr std::string_view anywhere = "\x01";

Json with_path(Json value, std::string_view from, std::string_view to) {
  if (value.is_string()) text::replace_all(value.get_ref<std::string&>(), from, to);
  if (!value.is_structured()) return value;
  for (Json& part : value) part = with_path(part, from, to);
  return value;
}

}  // namespace

void add_to_key(const Program& program, Store::Key& key) {
  key.insert(key.end(), {program.path, program.source});
  for (const languages::Companion& part : program.companions.files)
    key.insert(key.end(), {part.path, part.text});
}

std::string last_words(std::string_view printed) {
  printed = text::trim(printed);
  if (printed.empty()) return "";
  return "\n" + std::string(text::trim(check::excerpt(printed, 9)));
}

std::string without_trailing_blanks(std::string_view text) {
  std::string kept;
  for (text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1); !text.empty();) {
    const std::string_view line = text::take_line(text);
    kept.append(line.substr(0, line.find_last_not_of(" \t") + 1)) += '\n';
  }
  return kept;
}

std::string Workshop::with_input(const std::string& words, const Case& one) const {
  if (one.origin->id != "origin.generated") return words;
  return words + "\n" + say("folder.the-input") + last_words(one.input);
}

check::RunLimits Tool::judges_limits() const { return limits_for(workshop_.problem, toolchain()); }

std::int64_t Tool::memory() const { return std::max(judges_limits().memory, 1024 * mebibyte); }

double Tool::judges_seconds(double seconds) const {
  return seconds / (workshop_.host.limits().is_slow ? toolchain().slowness.most : 1);
}

Style Tool::style() const {
  return role_ != languages::Role::tool && workshop_.problem.brief().signature.result
             ? Style::function
             : Style::program;
}

void Tool::tell(const char* stage) const {
  if (workshop_.on_work) workshop_.on_work(stage, name);
}

Tool::Built& Tool::built() {
  return built_.get([&] { return build(); });
}

Tool::Built Tool::build() {
  if (style() == Style::function && !toolchain().takes_any_type)
    throw ProblemError("folder.no-typed-c", name);
  Built made{workshop_.host.workspace(toolchain()), {}, {}};
  judge::Workspace& workspace = *made.workspace;
  const Signature signature =
      style() == Style::function ? workshop_.problem.brief().signature : Signature();
  const std::string how =
      fmt::format("{} {} {}", static_cast<int>(role_), memory(), signature.declaration());
  Store::Key key{"build", how, workspace.tools.real_program};
  add_to_key(program_, key);
  languages::Executable& executable = made.executable;

  if (const std::optional<std::string> kept = workshop_.store.find(key)) {
    const Json all = Json::from_msgpack(*kept);
    for (const auto& [path, bytes] : all["files"].items())
      workspace.put(path, bytes.get_ref<const std::string&>());
    std::tie(executable.command, executable.environment, executable.links, executable.least_stack,
             executable.warm_command, made.file_name) =
        with_path(all["start"], anywhere, workspace.path(""))
            .get<std::tuple<Arguments, decltype(executable.environment), decltype(executable.links),
                            std::int64_t, Arguments, std::string>>();
    return made;
  }

  tell("stage.building");
  try {
    const languages::Build build = toolchain().build(
        {signature, style(), program_.source, meant_extension(program_.path), memory(),
         workspace.tools, workspace.host_limits, std::nullopt, program_.companions, role_},
        workspace);
    const auto& start = style() == Style::function ? build.function : build.program;
    if (!start) {
      const std::string errors =
          languages::in_users_terms(toolchain(), build.errors, build.file_name, name);
      if (!errors.empty()) throw ProblemError("folder.does-not-compile", name, last_words(errors));
      if (style() == Style::function)
        throw ProblemError("folder.no-function", name, signature.declaration());
      throw ProblemError(
          text::contains(program_.source, "solution(") ? "folder.no-table" : "folder.no-main",
          name);
    }
    executable = *start;
    made.file_name = build.file_name;
    for (const languages::Caveat& caveat : build.caveats) {
      if (caveat.bears_on(check::Verdict::WA, 0))
        made.caveat = Message("unjudged.problems-program", name);
    }
  } catch (const languages::CompilerStopped& reason) {
    throw ProblemError("folder.does-not-compile", name, "\n" + workshop_.say(reason));
  }
  const Json start = Json::array({executable.command, executable.environment, executable.links,
                                  executable.least_stack, executable.warm_command, made.file_name});
  if (const auto files = workspace.files(); !files.empty()) {
    std::string bytes;
    Json::to_msgpack({{"files", files}, {"start", with_path(start, workspace.path(""), anywhere)}},
                     bytes);
    workshop_.store.keep(key, [&] { return std::move(bytes); });
  }
  return made;
}

judge::Launch Tool::launch(double seconds) {
  return {workshop_.problem,
          toolchain(),
          built().executable,
          style(),
          {seconds / judges_seconds(1), memory()},
          built().file_name,
          workspace().host_limits};
}

Job Tool::job(std::string input, const Arguments& arguments, double seconds) {
  Job job = this->job({}, seconds);
  job.input = std::move(input);
  append(job.arguments, arguments);
  return job;
}

Job Tool::job(const Case& one, double seconds) {
  Job job = launch(seconds).job_for(one, false);
  if (role_ == languages::Role::audit) job.environment["ASAN_OPTIONS"] = "detect_leaks=0";
  tell("stage.running");
  return job;
}

std::unique_ptr<check::Runner> Tool::runner(double seconds) {
  auto made = workspace().runner(launch(seconds));
  tell("stage.running");
  return made;
}

std::optional<Message> Tool::doubt_about(const Case& one, const check::Outcome& outcome) {
  if (style() == Style::function && !toolchain().has_long_integers &&
      (needs_long_integers(one.input) || needs_long_integers(outcome.answer)))
    return Message("unjudged.problems-longs", name);
  if (!outcome.strays.empty()) return Message("unjudged.problems-program", name);
  return built().caveat;
}

check::Outcome Tool::outcome_of(const Job& job, const JobResult& result) {
  return launch(judges_seconds(job.seconds)).outcome_of({}, result);
}

std::string Tool::fault_in(const Job& job, const JobResult& result) {
  const check::Outcome outcome = outcome_of(job, result);
  return (outcome.failure ? workshop_.say(outcome.failure->cause)
                          : workshop_.say("cause.exit-code", 0)) +
         last_words(
             languages::in_users_terms(toolchain(), outcome.errors, built().file_name, name));
}

}  // namespace cardgame::folder
