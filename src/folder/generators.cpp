// Runs the programs that print inputs.
#include "folder/rounds.hpp"
#include "text/decoder.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::folder {

constexpr double generator_seconds = 10;

// A draft prints a line for each seed that it is given, which spares hundreds of starts.
// None if this generator does not.
Cases Rounds::printed_at_once(Tool& tool, const std::string& name,
                              const std::vector<Arguments>& calls) const {
  constexpr std::size_t seeds_at_once = 500;
  Cases cases;
  while (cases.size() < calls.size()) {
    Arguments seeds;
    for (std::size_t at = cases.size(); at < calls.size() && seeds.size() < seeds_at_once; ++at)
      seeds.push_back(calls[at][0]);
    const JobResult result = tool.workspace().run_all({tool.job("", seeds, generator_seconds)})[0];
    const auto lines = text::split(result.output, "\r\n");
    if (!result.succeeded() || lines.size() != seeds.size() || !value_in(lines[0])) return {};
    for (std::size_t at = 0; at < seeds.size(); ++at)
      cases.push_back(
          case_from(std::string(lines[at]), Message("origin.generated", name, seeds[at])));
  }
  return cases;
}

Cases Rounds::printed_by(const Program& program, const std::vector<Arguments>& calls) const {
  constexpr std::size_t calls_at_once = 10;  // it waits for so many time-outs at the most
  Tool tool(program, languages::Role::tool, workshop_);
  const std::string name = text::printable_path(program.path);
  Cases cases = layout_.table && calls.size() > 1 ? printed_at_once(tool, name, calls) : Cases();
  for (std::size_t bytes = 0; cases.size() < calls.size();) {
    // The first goes alone, and shows that the program works.
    const std::size_t end =
        cases.empty() ? 1 : std::min(calls.size(), cases.size() + calls_at_once);
    std::vector<Job> jobs;
    for (std::size_t at = cases.size(); at < end; ++at)
      jobs.push_back(tool.job("", calls[at], generator_seconds));
    std::vector<JobResult> results = tool.workspace().run_all(jobs);
    for (std::size_t at = 0; at < jobs.size(); ++at) {
      const Arguments& call = calls[cases.size()];
      const std::string command = text::joined(languages::joined({{tool.name}, call}), " ");
      if (!results[at].succeeded())
        throw ProblemError("folder.generator-fails", command, tool.fault_in(jobs[at], results[at]));
      if (results[at].output.empty()) throw ProblemError("folder.prints-nothing", command);
      if ((bytes += results[at].output.size()) > most_round_mebibytes << 20)
        throw ProblemError("folder.too-much", tool.name, most_round_mebibytes);
      cases.push_back(case_from(std::move(results[at].output),
                                call.empty() ? Message("origin.printed", name)
                                             : Message("origin.generated", name, call[0])));
    }
  }
  return cases;
}

Cases Rounds::drawn(Jury& jury, const std::vector<Program>& generators, Seeds seeds) const {
  // Seed 1 gives 1, 2, 3 and so on, and seed 2 gives 1001. All fit an `int`.
  std::vector<std::vector<Arguments>> calls(generators.size());
  for (std::size_t index = 0; index < seeds.count; ++index) {
    const std::uint64_t own = (seeds.seed - 1) * 1000 + index / generators.size() + 1;
    calls[index % generators.size()].push_back({std::to_string(own % INT32_MAX)});
  }
  std::vector<Cases> printed(generators.size());
  std::vector<std::function<void()>> tasks{[&] { jury.assemble(); }};
  for (std::size_t at = 0; at < generators.size(); ++at)
    tasks.emplace_back([&, at] { printed[at] = printed_by(generators[at], calls[at]); });
  workshop_.host.do_all(tasks);
  Cases cases;
  for (const Cases& some : printed) append(cases, some);
  return cases;
}

}  // namespace cardgame::folder
