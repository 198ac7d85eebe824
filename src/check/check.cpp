#include "check/check.hpp"

#include <algorithm>

#include "check/causes/detectors.hpp"
#include "check/coach.hpp"

namespace cardgame::check {
namespace {

// Before any more is run.
Result result_of(const Attempt& attempt, const CheckOptions& options) {
  const Run* failure = attempt.failure;
  Result result{.verdict = failure != nullptr ? failure->verdict() : Verdict::AC,
                .style = attempt.style,
                .cases = attempt.trial.history().size(),
                .is_guess = failure != nullptr && failure->test.is_guessed};
  for (const Run& run : attempt.trial.history()) {
    result.peak_seconds = std::max(result.peak_seconds, run.seconds);
    result.peak_memory = std::max(result.peak_memory, run.memory);
  }
  if (failure != nullptr && options.on_failure) options.on_failure(*failure, result.cases == 1);
  return result;
}

// Of the runs that have failed as it did.
const Run& shortest_like(const Trial& trial, const Run& failure) {
  const Run* shortest = &failure;
  for (const Run& run : trial.history()) {
    if (run.verdict() == failure.verdict() && !run.fails_as_any_would() &&
        !run.may_be_wrong_only_here() && run.test.input.size() < shortest->test.input.size())
      shortest = &run;
  }
  return *shortest;
}

// Some slips show on few cases, and on none that shrinking makes of them. A case that can be traced
// is worth a search of its own.
const Run& smallest_like(Trial& trial, const Run& failure) {
  const Run& shrunk = shrink(trial, failure);
  if (shrunk.verdict() != Verdict::WA || !shrunk.test.is_too_large_to_trace()) return shrunk;
  const Run* found =
      trial.run_until(Stage::shrinking, coach_of(trial.problem).traceable_cases(), fails);
  return found != nullptr && found->verdict() == Verdict::WA ? shrink(trial, *found) : shrunk;
}

// A run that passes a limit is slow to repeat, and is trusted.
bool repeats(Trial& trial, const Run& failure) {
  const auto alike = [](const Run& a, const Run& b) { return a.verdict() == b.verdict(); };
  return (failure.failure && !failure.has(Fault::crash)) || trial.repeats(failure, alike);
}

// Past the judges' size a right idea may fail, and a model would take too long.
Findings find_in_behaviour(const Subject& subject, const Run& failure) {
  const Problem& problem = subject.plain.problem;
  if (!subject.result.repeats || failure.test.size > problem.brief().largest_size) return {};
  Findings found = find_extra_output(subject, failure);
  if (found.empty()) found = find_deep_recursion(failure);
  if (!found.empty()) return found;
  return coach_of(problem).diagnose(subject.plain, failure, subject.options.confirming_deals);
}

Findings first_objection(const Trial& passed) {
  for (const Run& run : passed.history()) {
    if (run.ruling.objection) return {noted(*run.ruling.objection)};
  }
  return {};
}

// Runs the detectors that every check has. `found` is what those before them gave. Each costs runs
// or a build, so it is spared where something surer is known.
Examination examined(const Subject& subject, const Run* failure, Findings found) {
  if (failure == nullptr) {
    found = if_found([&] { return find_luck(subject); });
    append(found, first_objection(subject.plain));
  } else if (ranked(found).rank >= Rank::resemblance) {
    append(found, if_found([&] { return find_memory_fault(subject, *failure); }));
    append(found, if_found([&] { return find_overflow(subject, *failure); }));
  }
  if (failure != nullptr) found.push_back({.rank = Rank::crash, .line = failure->line});
  if (failure != nullptr && failure->fails_as_any_would())
    found.push_back({.rank = Rank::host, .doubt = Message("unjudged.hard-here")});
  if (failure != nullptr && failure->may_be_wrong_only_here())
    found.push_back({.rank = Rank::host, .doubt = failure->test.doubt});

  Examination examination{subject.result};
  const Run* shown = subject.result.is_of_own_case ? &subject.plain.history().front() : failure;
  for (const Finding& one : found) shown = one.clearer ? &*one.clearer : shown;
  if (shown != nullptr) examination.exhibit = exhibit_of(subject, *shown);
  std::optional<Findings> seen = Findings();
  if (failure != nullptr) {
    failure = &examination.exhibit->run;
    seen = if_found([&] { return find_in_traces(subject, *examination.exhibit, ranked(found)); });
    append(found, seen.value_or(Findings()));
    if (!subject.options.wants_steps) examination.exhibit->trace.reset();
  }
  examination.findings = find_in_source(subject, failure, ranked(found), !seen);
  append(examination.findings, found);
  return examination;
}

// One answer for every case, or rubbish from memory, may as well keep a memo from working.
bool may_hide_a_search(const Examination& examination) {
  const Verdict verdict = examination.result.verdict;
  const Cause cause = ranked(examination.findings);
  return (verdict == Verdict::WA || verdict == Verdict::RE) && !examination.exhibit->is_constant &&
         !examination.exhibit->run.has(Fault::stack) && !cause.is_outside_the_method() &&
         cause.fix != Fix::new_method;
}

Examination examined_on(const Suite& suite, Attempt& attempt, const Solution& solution,
                        const CheckOptions& options) {
  Trial& plain = attempt.trial;
  const Run* failure = attempt.failure;
  const Cases& examples = plain.problem.examples();
  const bool counts_tests =
      failure != nullptr &&
      (options.wants_score || find_by(examples, &Case::input, failure->test.input) == nullptr);
  // One of them may yet show the problem to be at fault, and then no verdict must have been told.
  for (const Round& round : suite.rounds) {
    if (counts_tests && round.is_fixed) round.cases();
  }
  Result unmarked = result_of(attempt, options);
  const auto tally =
      counts_tests ? run_fixed_tests(plain, suite, options.wants_score) : std::nullopt;
  if (failure != nullptr) failure = &smallest_like(plain, shortest_like(plain, *failure));
  unmarked.repeats = failure == nullptr || repeats(plain, *failure);
  const Result result = marked(unmarked, plain, suite, tally);

  const Subject subject{
      plain, result, solution, options, attempt.small_cases, plain.problem.examples()};
  if (failure == nullptr) return examined(subject, nullptr, {});
  Findings found = find_own_file(subject, *failure);
  if (found.empty()) found = find_in_behaviour(subject, *failure);
  Examination examination = examined(subject, failure, found);
  examination.exhibit->is_constant = is_constant(plain, examination.exhibit->run);
  if (may_hide_a_search(examination))
    append(examination.findings,
           if_found([&] { return coach_of(plain.problem).look_ahead(plain); }));
  if (attempt.style == options.style) {
    append(examination.findings, if_found([&] {
             return try_other_style(plain.problem, suite, solution, options, result.verdict);
           }));
  }
  return examination;
}

bool may_be_for_another_problem(const Examination& examination) {
  const Verdict verdict = examination.result.verdict;
  return examination.result.examples_passed() == 0 &&
         (verdict == Verdict::CE || verdict == Verdict::RE ||
          (verdict == Verdict::WA && ranked(examination.findings).mistakes.empty()));
}

Examination checked(const Problem& problem, const Suite& suite, const Solution& solution,
                    const CheckOptions& options) {
  const Choice choice = choose_style(problem, suite, solution, options);
  const auto no_marks = problem.brief().limits.full_marks() ? std::optional(0) : std::nullopt;
  Examination examination = choice.attempt
                                ? examined_on(suite, *choice.attempt, solution, options)
                                : Examination{{.style = options.style, .score = no_marks}};
  append(examination.findings, choice.notes);
  if (choice.attempt && choice.attempt->dropped > 0 && examination.result.verdict == Verdict::AC)
    examination.findings.push_back(noted(Message("note.unvouched", choice.attempt->dropped)));
  if (choice.attempt && suite.gaps) {
    const Run* failure = choice.attempt->failure;
    for (const Message& gap : suite.gaps(failure != nullptr ? &failure->test : nullptr))
      examination.findings.push_back(noted(gap, Note::Doubts::no_mark));
  }
  if (solution.built_for && may_be_for_another_problem(examination))
    append(examination.findings, if_found([&] { return find_other_problem(problem, solution); }));
  return examination;
}

Examination run_on(const Problem& problem, const Case& own, const Solution& solution,
                   const CheckOptions& options) {
  const Cases alone{own};
  const auto [attempt, notes] = choose_style(problem, Suite(alone), solution, options);
  Result result = attempt ? result_of(*attempt, options) : Result{.style = options.style};
  result.is_of_own_case = true;
  if (!attempt) return {result, std::nullopt, notes};
  result.broken_limit = problem.limit_broken_by(own);
  const Cases no_others;
  const Subject subject{attempt->trial, result, solution, options, no_others, alone};
  const Run* failure = attempt->failure;
  Findings found = failure != nullptr ? find_own_file(subject, *failure) : Findings();
  if (failure != nullptr && found.empty()) found = find_extra_output(subject, *failure);
  Examination examination = examined(subject, failure, found);
  // What this host doubts still holds.
  if (result.broken_limit) {
    examination.findings = {{.doubt = ranked(examination.findings).doubt},
                            noted(Message("note.past-limits"))};
  }
  append(examination.findings, notes);
  return examination;
}

}  // namespace

std::size_t Result::examples_passed() const {
  return std::count(examples.begin(), examples.end(), true);
}

Examination check(const Problem& problem, const Suite& suite, const Solution& solution,
                  const CheckOptions& options) {
  return up_to_a_limit([&] { return checked(problem, suite, solution, options); }, problem,
                       solution, options, false);
}

Examination run_own(const Problem& problem, const Case& own, const Solution& solution,
                    const CheckOptions& options) {
  return up_to_a_limit([&] { return run_on(problem, own, solution, options); }, problem, solution,
                       options, true);
}

}  // namespace cardgame::check
