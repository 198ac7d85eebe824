#include "check/memory.hpp"

#include <algorithm>
#include <array>

#include "check/shrink.hpp"

namespace cardgame::check {
namespace {

constexpr const char* out_of_bounds = "out-of-bounds";
constexpr const char* uninitialised = "uninitialised";
constexpr std::array fillings{std::pair{Lens::zeroed, Lens::rubbish},
                              std::pair{Lens::bare_zeroed, Lens::bare_rubbish}};

bool ends_alike(const Run& one, const Run& other) {
  return one.verdict() == other.verdict() && one.answer == other.answer;
}

const Run& run_anew(Trial& trial, const Deal& deal) {
  return *trial.run_until(Stage::inspecting, std::vector{deal}, [](const Run&) { return true; });
}

Error words_for(const Stray& stray) {
  return stray.type.empty() ? Error("evidence.outside")
                            : text::error("evidence.index", stray.index, stray.type);
}

void point_at(const Stray& stray, Report& report) {
  report.evidence = {words_for(stray)};
  if (stray.line > 0) report.line = stray.line;
}

// Of the deals that have passed, up to `count`, evenly spread and with the largest among them.
std::vector<Deal> passed_deals(const Trial& plain, std::size_t count, bool only_small) {
  DealSet passed;
  for (const Run& run : plain.history()) {
    if (!fails(run) && !(only_small && is_too_large_to_read(run.deal))) passed.insert(run.deal);
  }
  std::vector<Deal> deals;
  std::size_t seen = 0;
  for (const Deal& deal : passed) {
    if (++seen * count / passed.size() > deals.size()) deals.push_back(deal);
  }
  return deals;
}

// The same lines stray on a deal that passes, and other rubbish gives the same wrong answer.
bool is_beside_the_point(const Subject& subject, Trial& checked, const Run& failure) {
  const std::vector<Deal> passed = passed_deals(subject.plain, 1, true);
  if (failure.failure || passed.empty()) return false;
  const auto& harmless = checked.run_once(Stage::inspecting, passed[0]).strays;
  for (const Stray& stray : checked.run_once(Stage::inspecting, failure.deal).strays) {
    const auto is_same = [&](const Stray& other) { return other.line == stray.line; };
    if (stray.line == 0 || std::none_of(harmless.begin(), harmless.end(), is_same)) return false;
  }
  std::optional<Trial> rubbish = subject.plain.through(Lens::rubbish);
  return rubbish && ends_alike(failure, rubbish->run_once(Stage::inspecting, failure.deal));
}

// A small deal that fails with every index in range proves a fault beside the index.
const Run* failure_in_range(const Subject& subject, Trial& checked) {
  if (subject.options.one_deal) return nullptr;
  const DealSet tried = subject.plain.tried();
  std::vector<Deal> deals;
  for (const Deal& deal : subject.suite.deals) {
    if (deals.size() < 200 && !is_too_large_to_read(deal) && !tried.contains(deal))
      deals.push_back(deal);
  }
  const auto stops_short = [](const Run& run) { return run.failure.has_value(); };
  subject.plain.run_until(Stage::inspecting, deals, stops_short);

  deals.clear();
  for (const Run& run : subject.plain.history()) {
    const bool is_wrong = run.verdict() == Verdict::WA && run.strays.empty();
    if (deals.size() < 30 && is_wrong && !is_too_large_to_read(run.deal) &&
        std::count(deals.begin(), deals.end(), run.deal) == 0) {
      deals.push_back(run.deal);
    }
  }
  const Run* clean = checked.run_until(Stage::inspecting, deals, [](const Run& run) {
    return run.verdict() == Verdict::WA && run.strays.empty();
  });
  if (clean == nullptr) return nullptr;
  const Run& plain = subject.plain.run_once(Stage::inspecting, clean->deal);
  return ends_alike(plain, *clean) ? &plain : nullptr;
}

// The zeroed runs stand on both sides of the other, so that chance or the clock cannot pass for it.
bool depends_on_unset_memory(Trial& zeroed, Trial& other, const Deal& deal) {
  const Run& clean = run_anew(zeroed, deal);
  const Run& dirty = run_anew(other, deal);
  return !ends_alike(clean, dirty) && clean.verdict() != Verdict::TLE &&
         dirty.verdict() != Verdict::TLE && zeroed.repeats(clean, ends_alike);
}

// A plain run fails only where memory happens to hold rubbish, which may take a large deal.
void show_small_deal(const Subject& subject, Trial& zeroed, Trial& rubbish, Report& report) {
  if (subject.options.one_deal || !is_too_large_to_read(report.counterexample->deal)) return;
  const Run* found =
      rubbish.run_until(Stage::shrinking, passed_deals(subject.plain, 20, true), fails);
  if (found == nullptr || found->verdict() != report.verdict) return;
  const Run& smallest = shrink(rubbish, *found);
  if (!depends_on_unset_memory(zeroed, rubbish, smallest.deal)) return;
  report.counterexample = smallest;
  report.notes.emplace_back("note.other-rubbish");
}

void find_unset_memory(const Subject& subject, Report& report) {
  const Deal deal = report.counterexample->deal;
  for (const auto& [clean, dirty] : fillings) {
    std::optional<Trial> zeroed = subject.plain.through(clean);
    std::optional<Trial> rubbish = subject.plain.through(dirty);
    if (!zeroed || !rubbish ||
        !(depends_on_unset_memory(*zeroed, *rubbish, deal) ||
          (clean == Lens::zeroed && depends_on_unset_memory(*zeroed, subject.plain, deal)))) {
      continue;
    }
    report.mistakes = {uninitialised};
    if (subject.options.in_browser) report.notes.emplace_back("note.rubbish-differs");
    return show_small_deal(subject, *zeroed, *rubbish, report);
  }
}

void tell_of_luck(const Subject& subject, const char* mistake, const Error& words, Report& report) {
  report.lucky_mistake = mistake;
  report.notes.push_back(words);
  if (subject.options.in_browser) report.unjudged = words;
}

// A deal that passes, but may well have an index out of range.
std::optional<Deal> suspect_deal(const Subject& subject) {
  for (const Run& run : subject.plain.history()) {
    if (!run.strays.empty()) return run.deal;
  }
  std::optional<Trial> screening = subject.plain.through(Lens::screening);
  if (!screening) return std::nullopt;
  // Tables are too small only at the largest size.
  std::vector<Deal> deals = passed_deals(subject.plain, 8, true);
  deals.push_back(subject.plain.history().back().deal);
  const Run* caught = screening->run_until(Stage::inspecting, deals, [](const Run& run) {
    return run.has(Fault::crash) || !run.strays.empty();
  });
  return caught != nullptr ? std::optional(caught->deal) : std::nullopt;
}

bool find_lucky_index(const Subject& subject, const Deal& deal, Report& report) {
  std::optional<Trial> checked = subject.plain.through(Lens::bounds);
  if (!checked) return false;
  const Run& run = checked->run_once(Stage::inspecting, deal);
  if (run.strays.empty()) return false;
  point_at(run.strays[0], report);
  tell_of_luck(subject, out_of_bounds, text::error("note.lucky-index", deal.size()), report);
  return true;
}

void find_lucky_rubbish(const Subject& subject, Report& report) {
  const std::vector<Deal> deals =
      subject.options.one_deal ? subject.suite.deals : subject.plain.game.dealer.examples();
  for (const auto& [clean, dirty] : fillings) {
    std::optional<Trial> rubbish = subject.plain.through(dirty);
    const Run* failure = rubbish ? rubbish->run_until(Stage::inspecting, deals, fails) : nullptr;
    if (failure == nullptr) continue;
    if (find_lucky_index(subject, failure->deal, report)) return;
    std::optional<Trial> zeroed = subject.plain.through(clean);
    if (zeroed && depends_on_unset_memory(*zeroed, *rubbish, failure->deal))
      return tell_of_luck(subject, uninitialised, Error("note.lucky-zeros"), report);
  }
}

}  // namespace

void find_memory_fault(const Subject& subject, Report& report) {
  const Run failure = *report.counterexample;
  // Another layout might hide the fault, and any ending may come of it.
  if (!failure.strays.empty()) report.unjudged = Error("unjudged.stray");
  if (failure.verdict() != Verdict::WA && !failure.has(Fault::crash)) {
    if (!report.unjudged) return;
    report.mistakes = {out_of_bounds};
    return point_at(failure.strays[0], report);
  }
  std::optional<Trial> checked = subject.plain.through(Lens::bounds);
  if (!checked) return;
  const Run& seen = checked->run_once(Stage::inspecting, failure.deal);
  if (report.verdict == Verdict::RE && !report.line) report.line = seen.line;
  if (seen.strays.empty()) {
    find_unset_memory(subject, report);
    if (!report.mistakes.empty()) report.unjudged.reset();
  } else if (const Run* other = failure.failure ? nullptr : failure_in_range(subject, *checked)) {
    report.unjudged.reset();
    report.counterexample = *other;
    report.mistakes.clear();
    if (seen.strays[0].line > 0)
      report.warnings.push_back({seen.strays[0].line, Error("warning.other-index")});
  } else if (is_beside_the_point(subject, *checked, failure)) {
    report.unjudged.reset();
    report.warnings.push_back({seen.strays[0].line, Error("warning.harmless-index")});
  } else {
    if (subject.options.in_browser) report.unjudged = Error("unjudged.stray");
    report.mistakes = {out_of_bounds};
    point_at(seen.strays[0], report);
  }
}

void find_luck(const Subject& subject, Report& report) {
  const std::optional<Deal> deal = suspect_deal(subject);
  if (!deal || !find_lucky_index(subject, *deal, report)) find_lucky_rubbish(subject, report);
}

}  // namespace cardgame::check
