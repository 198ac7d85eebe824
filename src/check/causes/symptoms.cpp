#include <algorithm>

#include "check/causes/detectors.hpp"
#include "text/strings.hpp"

namespace cardgame::check {
namespace {

bool ends_with_answer(const Run& run) {
  return !run.failure && run.answer.ends_with(run.test.expected);
}

// A negated answer, or a rare 10 for 0, ends with the answer too. So the extra text must be more
// than a sign, and must show on many cases.
bool prints_before_number(Trial& trial) {
  const auto& history = trial.history();
  if (!std::all_of(history.begin(), history.end(), ends_with_answer)) return false;
  const Cases more = trial.problem.small_cases(60, trial.tried());
  return trial.run_until(Stage::diagnosing, more, std::not_fn(ends_with_answer)) == nullptr &&
         std::count_if(history.begin(), history.end(), [](const Run& run) {
           return fails(run) && run.answer != "-" + run.test.expected;
         }) >= 40;
}

// Each line of the answer ends a line of the output, in order. A prompt may stand before it.
bool holds_answer(const Run& run) {
  std::string_view printed = run.answer;
  for (std::string_view rest = run.test.expected; !rest.empty();) {
    const std::string_view wanted = text::trim(text::take_line(rest));
    for (bool is_found = wanted.empty(); !is_found;) {
      if (printed.empty()) return false;
      const std::string_view line = text::trim(text::take_line(printed));
      const std::string_view before = line.substr(0, line.size() - wanted.size());
      is_found = line.ends_with(wanted) &&
                 (before.empty() || text::contains_any(text::trim(before), {":", "=", ">", "?"}));
    }
  }
  return !run.failure;
}

// A list with an item too many holds the answer as well, and so does "YES" with a "NO" after it. So
// the rest must be of another kind, or stand beside lone lines of several answers.
bool prints_among_text(const Subject& subject, const Run& failure) {
  std::set<std::string_view> answers;
  bool are_lone_lines = true;
  for (const Run& run : subject.plain.history()) {
    const std::string_view expected = text::trim(run.test.expected);
    are_lone_lines &= !text::contains(expected, "\n");
    if (!fails(run)) continue;
    if (!holds_answer(run)) return false;
    answers.insert(expected);
  }
  return subject.result.examples_passed() == 0 &&
         (is_of_another_kind(subject.plain, failure.answer) ||
          (are_lone_lines && answers.size() > 2));
}

// Small cases have all passed, or shrinking would have found one. A number can be large alone.
bool is_large(const Case& one) {
  return one.size >= 100 || (one.origin && one.size <= 3 &&
                             std::strtoll(one.as_one_line().c_str(), nullptr, 10) >= 400);
}

}  // namespace

Findings find_deep_recursion(const Run& failure) {
  if (!failure.has(Fault::stack) || !is_large(failure.test)) return {};
  return {{Rank::behaviour, {"deep-recursion"}}};
}

Findings find_extra_output(const Subject& subject, const Run& failure) {
  if (failure.verdict() != Verdict::WA || subject.result.style != Style::program) return {};
  Trial& plain = subject.plain;
  const bool is_text = plain.problem.brief().answers_in_text;
  const bool holds_answers =
      !subject.result.is_of_own_case &&
      (is_text ? prints_among_text(subject, failure) : prints_before_number(plain));
  // Beside text, more of the same kind may be part of a wrong answer.
  const bool may_have_more =
      is_text ? is_of_another_kind(plain, failure.answer) : !is_one_number(failure.answer);
  if (!holds_answers && !may_have_more) return {};
  // One tiny case cannot tell its answer from the other zeros.
  Cases more = plain.problem.small_cases(30, plain.tried());
  if (subject.result.is_of_own_case) append(more, plain.problem.examples());
  plain.run_until(Stage::diagnosing, more, [](const Run& run) { return run.failure.has_value(); });
  auto [has_an_answer, sieve] = sift_wrong_answers(plain);
  // Digits that touch the answer cannot be taken out.
  if (sieve &&
      sieve->answer_in(failure.answer, failure.test.expected) == text::trim(failure.answer))
    sieve.reset();
  if (!holds_answers && !has_an_answer) return {};
  return {{.rank = Rank::output, .mistakes = {"debug-output"}, .sieve = sieve}};
}

bool is_constant(Trial& plain, const Run& failure) {
  const auto differs = [&](const Run& run) { return run.failure || run.answer != failure.answer; };
  if (!failure.number() || std::any_of(plain.history().begin(), plain.history().end(), differs))
    return false;
  const Cases more = plain.problem.small_cases(20, plain.tried());
  return !more.empty() && plain.run_until(Stage::inspecting, more, differs) == nullptr;
}

}  // namespace cardgame::check
