#include <algorithm>
#include <array>

#include "check/causes/detectors.hpp"
#include "text/strings.hpp"

namespace cardgame::check {
namespace {

constexpr Stage inspecting = Stage::inspecting;
constexpr std::array fillings{std::pair{Lens::zeroed, Lens::rubbish},
                              std::pair{Lens::bare_zeroed, Lens::bare_rubbish}};

bool ends_alike(const Run& one, const Run& other) {
  return one.verdict() == other.verdict() && one.answer == other.answer;
}

Finding finding_of(const Stray& stray) {
  const Message evidence = stray.is_freed ? Message("evidence.freed")
                           : stray.type.empty()
                               ? Message("evidence.outside")
                               : Message("evidence.index", stray.index, stray.type);
  return {Rank::memory,
          {stray.is_freed ? "use-after-free" : "out-of-bounds"},
          {evidence},
          stray.line > 0 ? std::optional(stray.line) : std::nullopt};
}

// Such a line writes where it strays, into some other variable.
bool reads_input_at(std::string_view source, std::size_t line) {
  return text::contains_any(text::line_at(source, line), {"scanf", "cin"});
}

// The same lines stray on a case that passes, and other rubbish gives the same wrong answer.
bool is_beside_the_point(const Subject& subject, Trial& checked, const Run& failure) {
  const Cases passed = passed_cases(subject.plain, 1);
  if (failure.failure || passed.empty()) return false;
  const auto& harmless = checked.run_once(inspecting, passed[0]).strays;
  for (const Stray& stray : checked.run_once(inspecting, failure.test).strays) {
    const auto is_same = [&](const Stray& other) { return other.line == stray.line; };
    if (stray.line == 0 || reads_input_at(subject.solution.source, stray.line) ||
        std::none_of(harmless.begin(), harmless.end(), is_same))
      return false;
  }
  std::optional<Trial> rubbish = subject.plain.through(Lens::rubbish);
  return rubbish && ends_alike(failure, rubbish->run_once(inspecting, failure.test));
}

// A small case that fails with every index in range proves a fault beside the index.
const Run* failure_in_range(const Subject& subject, Trial& checked) {
  const Inputs tried = subject.plain.tried();
  Cases cases;
  for (const Case& one : subject.small_cases) {
    if (cases.size() < 200 && !tried.contains(one.input)) cases.push_back(one);
  }
  subject.plain.run_until(inspecting, cases,
                          [](const Run& run) { return run.failure.has_value(); });

  const auto is_cleanly_wrong = [](const Run& run) {
    return run.verdict() == Verdict::WA && run.strays.empty();
  };
  Inputs wrong;
  for (const Run& run : subject.plain.history()) {
    if (is_cleanly_wrong(run) && !run.test.is_too_large_to_read()) wrong.insert(run.test.input);
  }
  cases.clear();
  for (const Case& one : subject.small_cases) {
    if (cases.size() < 30 && wrong.contains(one.input)) cases.push_back(one);
  }
  const Run* clean = checked.run_until(inspecting, cases, is_cleanly_wrong);
  if (clean == nullptr) return nullptr;
  const Run& plain = subject.plain.run_once(inspecting, clean->test);
  return ends_alike(plain, *clean) ? &plain : nullptr;
}

// The zeroed runs stand on both sides of the other, so that chance or the clock cannot pass for it.
bool depends_on_unset_memory(Trial& zeroed, Trial& other, const Case& test) {
  const Run& clean = zeroed.run_anew(inspecting, test);
  const Run& dirty = other.run_anew(inspecting, test);
  // Filling takes time and memory of its own.
  const auto passes_a_limit = [](const Run& run) {
    return run.verdict() == Verdict::TLE || run.verdict() == Verdict::MLE;
  };
  return !ends_alike(clean, dirty) && !passes_a_limit(clean) && !passes_a_limit(dirty) &&
         zeroed.repeats(clean, ends_alike);
}

// A plain run fails only where memory happens to hold rubbish, which may take a large case.
std::optional<Run> small_failure(const Subject& subject, Trial& zeroed, Trial& rubbish) {
  const Run* found = rubbish.run_until(Stage::shrinking, passed_cases(subject.plain, 20), fails);
  if (found == nullptr || found->verdict() != subject.result.verdict) return std::nullopt;
  const Run& smallest = shrink(rubbish, *found);
  if (!depends_on_unset_memory(zeroed, rubbish, smallest.test)) return std::nullopt;
  return smallest;
}

std::optional<Finding> find_unset_memory(const Subject& subject, const Case& test) {
  for (const auto& [clean, dirty] : fillings) {
    std::optional<Trial> zeroed = subject.plain.through(clean);
    std::optional<Trial> rubbish = subject.plain.through(dirty);
    if (!zeroed || !rubbish ||
        !(depends_on_unset_memory(*zeroed, *rubbish, test) ||
          (clean == Lens::zeroed && depends_on_unset_memory(*zeroed, subject.plain, test)))) {
      continue;
    }
    Finding found{Rank::memory, {"uninitialised"}};
    if (subject.options.host.has_other_layout)
      found.notes.push_back({Message("note.rubbish-differs"), Note::Doubts::any_mark});
    if (test.is_too_large_to_read()) found.clearer = small_failure(subject, *zeroed, *rubbish);
    if (found.clearer) found.notes.push_back({Message("note.other-rubbish")});
    return found;
  }
  return std::nullopt;
}

Findings by_luck(const Subject& subject, Finding found, const Message& words) {
  found.notes = {{words}};
  if (subject.options.host.has_other_layout) found.doubt = words;
  return {found};
}

Findings find_lucky_index(const Subject& subject, const Case& test) {
  std::optional<Trial> checked = subject.plain.through(Lens::bounds);
  if (!checked) return {};
  const Run& run = checked->run_once(inspecting, test);
  if (run.strays.empty()) return {};
  return by_luck(
      subject, finding_of(run.strays[0]),
      Message(run.strays[0].is_freed ? "note.lucky-freed" : "note.lucky-index", test.size));
}

// A case that passes, but may well have an index out of range.
std::optional<Case> suspect_case(const Subject& subject) {
  const auto& history = subject.plain.history();
  for (const Run& run : history) {
    if (!run.strays.empty() && !run.test.is_guessed) return run.test;
  }
  std::optional<Trial> screening = subject.plain.through(Lens::screening);
  if (!screening) return std::nullopt;
  // Tables are too small only at the largest size.
  Cases cases = passed_cases(subject.plain, 8);
  std::size_t last = subject.result.cases - 1;
  while (last > 0 && history[last].test.is_guessed) --last;
  cases.push_back(history[last].test);
  const Run* caught = screening->run_until(inspecting, cases, [](const Run& run) {
    return run.has(Fault::crash) || run.verdict() == Verdict::WA || !run.strays.empty();
  });
  return caught != nullptr ? std::optional(caught->test) : std::nullopt;
}

}  // namespace

Cases passed_cases(const Trial& plain, std::size_t count) {
  Cases passed;
  Inputs seen;
  for (const Run& run : plain.history()) {
    if (!fails(run) && !run.test.is_guessed && !run.test.is_too_large_to_read() &&
        seen.insert(run.test.input).second)
      passed.push_back(run.test);
  }
  sort_by(passed, &Case::size);
  Cases chosen;
  for (std::size_t index = 0; index < passed.size(); ++index) {
    if ((index + 1) * count / passed.size() > chosen.size()) chosen.push_back(passed[index]);
  }
  return chosen;
}

Findings find_memory_fault(const Subject& subject, const Run& failure) {
  // Another layout might hide the fault, and any ending may come of it.
  const auto in_doubt = [&](Finding found) {
    // A guess has no verdict to withhold, and its index may be the input's fault.
    if (subject.options.host.has_other_layout && !failure.test.is_guessed)
      found.doubt = Message("unjudged.stray");
    return found;
  };
  // One that has overwritten a lock of the C library waits for ever.
  const bool can_be_rerun =
      failure.verdict() == Verdict::WA || failure.has(Fault::crash) || failure.has(Fault::idle);
  std::optional<Trial> checked = can_be_rerun ? subject.plain.through(Lens::bounds) : std::nullopt;
  const auto seen = if_found([&]() -> std::optional<Run> {
    if (!checked) return std::nullopt;
    return failure.has(Fault::idle) ? checked->run_briefly(inspecting, failure.test)
                                    : checked->run_once(inspecting, failure.test);
  });
  if (!seen)
    return failure.strays.empty() ? Findings() : Findings{in_doubt(finding_of(failure.strays[0]))};

  const Finding crash{.rank = Rank::crash,
                      .line = failure.failure && !failure.line ? seen->line : std::nullopt};
  if (seen->strays.empty()) {
    if (failure.has(Fault::idle)) return {};  // each further run would wait as long
    const auto unset = if_found([&] { return find_unset_memory(subject, failure.test); });
    return {unset.value_or(failure.strays.empty() ? Finding{} : in_doubt({Rank::memory})), crash};
  }
  const Finding stray = finding_of(seen->strays[0]);
  const auto beside = [&](const char* id) {
    return Finding{.line = stray.line, .warning = Message(id)};
  };
  if (!failure.failure && !seen->strays[0].is_freed) {
    if (const Run* other = if_found([&] { return failure_in_range(subject, *checked); })) {
      return {{.rank = Rank::unseen, .forbids_names = true, .clearer = *other},
              beside("warning.other-index")};
    }
    if (if_found([&] { return is_beside_the_point(subject, *checked, failure); }))
      return {beside("warning.harmless-index")};
  }
  return {in_doubt(stray), crash};
}

Findings find_luck(const Subject& subject) {
  if (const std::optional<Case> suspect = suspect_case(subject)) {
    if (Findings found = find_lucky_index(subject, *suspect); !found.empty()) return found;
  }
  for (const auto& [clean, dirty] : fillings) {
    std::optional<Trial> rubbish = subject.plain.through(dirty);
    const Run* failure = rubbish ? rubbish->run_until(inspecting, subject.samples, fails) : nullptr;
    if (failure == nullptr) continue;
    if (Findings found = find_lucky_index(subject, failure->test); !found.empty()) return found;
    std::optional<Trial> zeroed = subject.plain.through(clean);
    if (zeroed && depends_on_unset_memory(*zeroed, *rubbish, failure->test))
      return by_luck(subject, {Rank::memory, {"uninitialised"}}, Message("note.lucky-zeros"));
  }
  return {};
}

}  // namespace cardgame::check
