#include "judge/built_solution.hpp"

#include <algorithm>

namespace cardgame::judge {

using check::Lens;

constexpr std::size_t most_traced_bytes = 65536;

class BuiltSolution::LensedRunner : public check::Runner {
 public:
  LensedRunner(Launch launch, BuiltSolution& built)
      : launch_(std::move(launch)), built_(built), hosts_(built.workspace->runner(launch_)) {}

  std::vector<check::Outcome> run(std::span<const Deal> deals, const check::Stop& stops) override {
    std::vector<check::Outcome> outcomes;
    if (!launch_.executable.too_large) outcomes = hosts_->run(deals, stops);
    // It cannot even be started.
    while (launch_.executable.too_large && outcomes.size() < deals.size()) {
      outcomes.push_back({.answer = "", .failure = launch_.arrays_too_large(), .read_input = true});
      if (stops(outcomes.size() - 1, outcomes.back())) break;
    }
    if (!start_seconds_ && !outcomes.empty() && !outcomes[0].failure)
      start_seconds_ = outcomes[0].seconds;
    return outcomes;
  }

  Runner* through(Lens lens) override {
    if (lens == Lens::steps) return built_.tracing(launch_.style);
    if (!lenses_.contains(lens)) {
      const std::optional<Launch> launch = seen_through(lens);
      lenses_[lens] = launch ? std::make_unique<LensedRunner>(*launch, built_) : nullptr;
    }
    return lenses_[lens].get();
  }

 private:
  [[nodiscard]] std::optional<Launch> seen_through(Lens lens) const {
    Launch launch = launch_;
    launch.executable.warm_command.clear();
    if (lens == Lens::prints) {
      launch.shows = true;
    } else if (lens == Lens::no_input_file) {
      launch.offers_input_file = false;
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
  std::optional<double> start_seconds_;  // of its first deal, which is tiny
};

BuiltSolution::BuiltSolution(const Game& game, const Entry& entry, check::RunLimits limits,
                             Host& host)
    : workspace(host.workspace(entry.toolchain)),
      submission{game.shape,       entry.source,   entry.extension, limits.memory,
                 workspace->tools, entry.original, entry.companions},
      build(entry.toolchain.build(submission, *workspace)),
      game_(game),
      toolchain_(entry.toolchain),
      limits_(limits),
      host_(host) {
  const bool in_browser = workspace->tools.in_browser;
  const bool traces = entry.original.has_value();
  if (in_browser) limits.seconds *= toolchain_.browser_slowness;
  for (const Style style : {Style::program, Style::function}) {
    const auto& executable = style == Style::program ? build.program : build.function;
    if (!executable) continue;
    (style == Style::program ? program_ : function_) =
        std::make_unique<LensedRunner>(Launch{game, toolchain_, *executable, style, limits,
                                              build.file_name, in_browser, traces, traces},
                                       *this);
  }
}

// The copy is built and run as any solution is.
check::Runner* BuiltSolution::tracing(Style style) {
  const bool can_trace = toolchain_.instrumenter != nullptr || workspace->tools.in_browser;
  if (!traced_source_ && can_trace && submission.source.size() <= most_traced_bytes) {
    traced_source_ = workspace->output_of(
        toolchain_.instrumenter != nullptr ? toolchain_.instrumenter(submission, *workspace, build)
                                           : Arguments{"instrument"});
    if (!traced_source_->empty()) {
      traced_ = std::make_unique<BuiltSolution>(
          game_,
          Entry{toolchain_, *traced_source_, submission.extension, "", {{style, build.dialect}}},
          limits_, host_);
    }
  }
  if (!traced_) return nullptr;
  return (style == Style::program ? traced_->program_ : traced_->function_).get();
}

check::Solution BuiltSolution::runners(std::optional<Style> forced) {
  return {.program = forced != Style::function ? program_.get() : nullptr,
          .function = forced != Style::program ? function_.get() : nullptr,
          .needs_no_main = toolchain_.needs_no_main && !forced,
          .source = submission.source};
}

}  // namespace cardgame::judge
