#include "judge/built_solution.hpp"

#include <algorithm>

#include "languages/lookalikes.hpp"
#include "languages/suspicions.hpp"

namespace cardgame::judge {

using check::Lens;

constexpr std::size_t most_traced_bytes = 65536;

class BuiltSolution::LensedRunner : public check::Runner {
 public:
  LensedRunner(Launch launch, BuiltSolution& built)
      : launch_(std::move(launch)), built_(built), hosts_(built.workspace->runner(launch_)) {}

  std::vector<check::Outcome> run(std::span<const Case> cases, const check::Stop& stops) override {
    std::vector<check::Outcome> outcomes;
    if (!launch_.executable.too_large) outcomes = hosts_->run(cases, stops);
    // It cannot even be started.
    while (launch_.executable.too_large && outcomes.size() < cases.size()) {
      outcomes.push_back({.answer = "", .failure = launch_.arrays_too_large(), .read_input = true});
      if (stops(outcomes.size() - 1, outcomes.back())) break;
    }
    if (!start_seconds_ && !outcomes.empty() && !outcomes[0].failure)
      start_seconds_ = outcomes[0].seconds;
    return outcomes;
  }

  Runner* through(Lens lens) override {
    if (lens == Lens::steps) return built_.tracing(launch_);
    if (!lenses_.contains(lens)) {
      const std::optional<Launch> launch = seen_through(lens);
      lenses_[lens] = launch ? std::make_unique<LensedRunner>(*launch, built_) : nullptr;
    }
    return lenses_[lens].get();
  }

 private:
  [[nodiscard]] std::optional<Launch> seen_through(Lens lens) const {
    Launch launch = launch_;
    if (lens != Lens::with_input_file) launch.executable.warm_command.clear();  // that runs a suite
    if (lens == Lens::prints) {
      launch.shows = true;
    } else if (lens == Lens::with_input_file) {
      launch.offers_input_file = true;
    } else if (lens == Lens::brief) {
      // Never so little that it cannot start, or fill its tables.
      const double whole = launch.limits.seconds;
      launch.limits.seconds =
          std::min(whole, std::max({whole / 8, 0.5, 4 * start_seconds_.value_or(0)}));
    } else if (const auto executable = rebuilt(lens)) {
      launch.executable = *executable;
      launch.limits = {4 * launch.limits.seconds, 4 * launch.limits.memory};  // for its checks
    } else {
      return std::nullopt;
    }
    return launch;
  }

  [[nodiscard]] std::optional<languages::Executable> rebuilt(Lens lens) const {
    if (launch_.toolchain.rebuild == nullptr) return std::nullopt;
    try {
      return launch_.toolchain.rebuild(built_.submission, *built_.workspace, built_.build,
                                       launch_.style, lens);
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  const Launch launch_;
  BuiltSolution& built_;
  std::unique_ptr<check::Runner> hosts_;
  std::map<Lens, std::unique_ptr<LensedRunner>> lenses_;
  std::optional<double> start_seconds_;  // of its first case, which is tiny
};

BuiltSolution::BuiltSolution(const Problem& problem, const Entry& entry, Style judges,
                             check::RunLimits limits, Host& host)
    : workspace(host.workspace(entry.toolchain)),
      submission{problem.brief().signature, judges,         entry.source,
                 entry.extension,           limits.memory,  workspace->tools,
                 workspace->host_limits,    entry.original, entry.companions},
      build(entry.toolchain.build(submission, *workspace)),
      problem_(problem),
      toolchain_(entry.toolchain),
      limits_(limits),
      host_(host) {
  const bool traces = entry.original.has_value();
  if (submission.host.is_slow) limits.seconds *= toolchain_.slowness.most;
  for (const Style style : {Style::program, Style::function}) {
    const auto& executable = style == Style::program ? build.program : build.function;
    if (!executable) continue;
    (style == Style::program ? program_ : function_) = std::make_unique<LensedRunner>(
        Launch{problem, toolchain_, *executable, style, limits, build.file_name, submission.host,
               true, traces, traces},
        *this);
  }
}

// The copy is built and run as any solution is.
check::Runner* BuiltSolution::tracing(const Launch& plain) {
  const bool can_trace = (toolchain_.instrumenter != nullptr || !submission.host.lacks_parsers) &&
                         submission.source.size() <= most_traced_bytes &&
                         submission.companions.files.empty();
  if (!traced_source_ && can_trace) {
    traced_source_ = workspace->output_of(
        toolchain_.instrumenter != nullptr ? toolchain_.instrumenter(submission, *workspace, build)
                                           : Arguments{"instrument"});
    if (!traced_source_->empty()) {
      traced_ = std::make_unique<BuiltSolution>(problem_,
                                                Entry{toolchain_,
                                                      *traced_source_,
                                                      submission.extension,
                                                      "",
                                                      {{plain.style, build.dialect}}},
                                                submission.judges_style, limits_, host_);
    }
  }
  if (!traced_) return nullptr;
  const check::Solution copy = traced_->runners(
      plain.style, plain.offers_input_file ? std::optional(Lens::with_input_file) : std::nullopt);
  return plain.style == Style::program ? copy.program : copy.function;
}

check::Solution BuiltSolution::runners(std::optional<Style> forced, std::optional<Lens> lens) {
  if (const auto only = problem_.brief().only_style()) forced = only;
  const auto runner = [&](Style style, check::Runner* plain) -> check::Runner* {
    if (plain == nullptr || forced.value_or(style) != style) return nullptr;
    return lens ? plain->through(*lens) : plain;
  };
  check::Solution solution{.program = runner(Style::program, program_.get()),
                           .function = runner(Style::function, function_.get()),
                           .needs_no_main = toolchain_.needs_no_main && !forced,
                           .source = submission.source,
                           .remarks = build.remarks,
                           .dear_remarks = build.dear_remarks};
  // A language with its own instrumenter is traced on every host.
  if (toolchain_.instrumenter == nullptr)
    append(solution.remarks, languages::suspicions_in(submission.source));
  if (!function_ && forced != Style::program)
    solution.lookalikes = lookalikes_in(submission.source, toolchain_, submission.signature);
  return solution;
}

}  // namespace cardgame::judge
