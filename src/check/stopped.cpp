// A check that a limit of its host has stopped.
#include "check/coach.hpp"
#include "check/stages.hpp"

namespace cardgame::check {
namespace {

// It has no verdict and no marks, but its case may still show a cause.
Examination stopped_at(const HostsLimit& limit, const Problem& problem, const Solution& solution,
                       const CheckOptions& options, bool is_own) {
  const Run run{{.answer = "", .failure = Failure{limit.fault, limit}}, limit.test};
  Examination examination{{.verdict = run.verdict(),
                           .style = limit.style,
                           .cases = 1,
                           .was_stopped = true,
                           .is_of_own_case = is_own},
                          Exhibit{run, run},
                          {{.rank = Rank::host, .doubt = limit}}};
  Trial plain(problem, *(limit.style == Style::program ? solution.program : solution.function),
              options.progress);
  if (!is_own)
    append(examination.findings,
           if_found([&] { return coach_of(problem).diagnose(plain, run, 0); }));
  return examination;
}

}  // namespace

Examination up_to_a_limit(const std::function<Examination()>& examine, const Problem& problem,
                          const Solution& solution, const CheckOptions& options, bool is_own) {
  std::optional<HostsLimit> met;  // in the page, nothing may be run inside a `catch`
  try {
    return examine();
  } catch (const HostsLimit& limit) {
    met = limit;
  }
  return stopped_at(*met, problem, solution, options, is_own);
}

}  // namespace cardgame::check
