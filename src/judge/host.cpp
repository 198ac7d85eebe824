#include "judge/host.hpp"

#include "text/strings.hpp"

namespace cardgame::judge {
namespace {

constexpr std::int64_t compile_memory = 2048 * mebibyte;
constexpr std::int64_t compile_file_size = 256 * mebibyte;

}  // namespace

Job Workspace::job_for(const Arguments& command) const {
  return {.arguments = command,
          .seconds = 1.0 * host_limits.compile_seconds,
          .memory = compile_memory,
          .stack = compile_memory,
          .file_size = compile_file_size};
}

std::string Workspace::output_of(const Arguments& arguments) {
  Job job = job_for(arguments);
  job.kept_bytes = job.output_size;
  const JobResult result = perform({job})[0];
  return result.succeeded() ? result.output : "";
}

languages::ToolRun Workspace::run(const Arguments& arguments, const Arguments& ahead) {
  if (!results_.contains(arguments)) {
    std::vector jobs{job_for(arguments)};
    if (!ahead.empty()) jobs.push_back(job_for(ahead));
    const std::vector<JobResult> results = perform(jobs);
    for (std::size_t index = 0; index < results.size(); ++index)
      results_[jobs[index].arguments] = results[index];
  }
  const JobResult& result = results_[arguments];
  if (result.succeeded()) return {true, result.output, result.errors};

  if (result.ending == Ending::not_started)
    throw MachineError(text::error("check.cannot-start", arguments[0], result.reason));
  // A compiler that runs out of room removes its output, so only its words tell.
  if (text::contains_any(result.errors, {"No space left on device", "Disk quota exceeded"}))
    require_room(true);
  for (const char* sign : {"Killed signal terminated", "virtual memory exhausted",
                           "out of memory allocating", "Resource temporarily unavailable"}) {
    if (text::contains(result.errors, sign))
      throw MachineError(text::error("check.compiler-starved", sign));
  }
  if (result.ending == Ending::exited) return {false, result.output, result.errors};
  if (result.ending == Ending::lacking) fail_as_lacking(result.lacking);
  if (host_limits.has_fixed_tools) throw MachineError(Error("unjudged.compiler"));
  throw languages::CompilerStopped(text::error(
      "check.compiler-stopped", host_limits.compile_seconds, compile_memory / mebibyte));
}

}  // namespace cardgame::judge
