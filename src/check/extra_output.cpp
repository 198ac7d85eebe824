#include "check/extra_output.hpp"

#include <algorithm>
#include <cctype>

#include "text/strings.hpp"

namespace cardgame::check {
namespace {

constexpr std::size_t most_lines_skipped = 3;
constexpr std::size_t much_output = 4096;  // bytes

std::vector<std::string_view> filled_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    if (const auto line = text::trim(text::take_line(text)); !line.empty()) lines.push_back(line);
  }
  return lines;
}

std::size_t count_of_words(std::string_view text) { return text::split(text, " \t\r\n").size(); }

// They may touch other text, as in "dp[2]=7" and "7점".
std::vector<std::string_view> numbers_among(std::string_view text) {
  std::vector<std::string_view> numbers;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != text.npos;) {
    const std::size_t start = at > 0 && text[at - 1] == '-' ? at - 1 : at;
    at = std::min(text.find_first_not_of("0123456789.", at), text.size());
    numbers.push_back(text.substr(start, text.find_last_not_of('.', at - 1) + 1 - start));
  }
  return numbers;
}

// Bits for digits, letters, and the signs that no number has.
unsigned kinds_in(std::string_view text) {
  unsigned kinds = 0;
  for (const unsigned char byte : text) {
    if (std::isspace(byte) != 0 || byte == '-' || byte == '.') continue;
    kinds |= std::isdigit(byte) != 0 ? 1U : byte > 127 || std::isalpha(byte) != 0 ? 2U : 4U;
  }
  return kinds;
}

unsigned usual_kinds_of(const Trial& plain) {
  unsigned usual_kinds = 0;
  for (const Run& run : plain.history()) usual_kinds |= kinds_in(run.test.expected);
  for (const Case& one : plain.problem.examples()) usual_kinds |= kinds_in(one.expected);
  return usual_kinds;
}

// What one sieve makes of the wrong outputs.
struct Candidate {
  Sieve sieve;
  std::vector<std::string> answers{};
  bool looks_right = true;  // each has the length and the kind of the right answer
  std::size_t accepted = 0;
  std::set<std::string_view> accepted_answers{};
};

Candidate tried_on(const Trial& plain, const Sieve& sieve) {
  Candidate tried{sieve};
  for (const Run& run : plain.history()) {
    if (run.verdict() != Verdict::WA) continue;
    const std::string& expected = run.test.expected;
    const std::string& answer = tried.answers.emplace_back(sieve.answer_in(run.answer, expected));
    const bool is_usual = !answer.empty() && (kinds_in(answer) & ~sieve.usual_kinds) == 0;
    tried.looks_right &=
        is_usual &&
        (is_one_number(expected) ? numbers_among(sieve.lines_in(run.answer, expected)).size() == 1
                                 : count_of_words(answer) == count_of_words(expected));
    if (!is_usual || !plain.problem.rule_on(run.test, answer).accepts) continue;
    ++tried.accepted;
    tried.accepted_answers.insert(expected);
  }
  return tried;
}

// The best comes first. No two give the same answers.
std::vector<Candidate> candidates_for(const Trial& plain) {
  using Keeps = Sieve::Keeps;
  const unsigned usual_kinds = usual_kinds_of(plain);
  std::vector<Candidate> candidates;
  const auto add = [&](Keeps keeps, std::size_t skipped) {
    Candidate next = tried_on(plain, {keeps, skipped, usual_kinds});
    const auto is_same = [&](const Candidate& other) { return other.answers == next.answers; };
    if (std::none_of(candidates.begin(), candidates.end(), is_same))
      candidates.push_back(std::move(next));
  };
  add(Keeps::usual_lines, 0);
  for (std::size_t skipped = 0; skipped <= most_lines_skipped; ++skipped) {
    for (const Keeps keeps : {Keeps::from_end, Keeps::from_start}) add(keeps, skipped);
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Candidate& a, const Candidate& b) { return a.accepted > b.accepted; });
  return candidates;
}

// A debug print is often right by luck, above all where the answer is 0.
bool clearly_leads(std::span<const Candidate> candidates) {
  const Candidate& first = candidates[0];
  const std::size_t runs = first.answers.size();
  const std::size_t second = candidates.size() > 1 ? candidates[1].accepted : 0;
  return first.accepted_answers.size() > 1 &&
         (first.accepted == runs || 4 * (first.accepted - second) >= runs);
}

}  // namespace

bool is_one_number(std::string_view text) {
  const auto numbers = numbers_among(text);
  return numbers.size() == 1 && numbers[0] == text::trim(text);
}

bool is_of_another_kind(const Trial& plain, std::string_view output) {
  return (kinds_in(output) & ~usual_kinds_of(plain)) != 0;
}

std::string Sieve::lines_in(std::string_view output, std::string_view expected) const {
  std::vector<std::string_view> lines = filled_lines(output);
  if (keeps == Keeps::usual_lines) {
    const unsigned usual = usual_kinds | kinds_in(expected);
    std::erase_if(lines, [&](std::string_view line) { return (kinds_in(line) & ~usual) != 0; });
    return text::joined(lines, "\n");
  }
  const std::size_t wanted = filled_lines(expected).size();
  if (lines.size() <= wanted) return text::joined(lines, "\n");  // it prints more only at times
  if (skipped + wanted > lines.size()) return "";
  const std::size_t first = keeps == Keeps::from_start ? skipped : lines.size() - skipped - wanted;
  return text::joined(std::span(lines).subspan(first, wanted), "\n");
}

std::string Sieve::answer_in(std::string_view output, std::string_view expected) const {
  std::string lines = lines_in(output, expected);
  if (keeps == Keeps::usual_lines) return lines;
  if (const auto numbers = numbers_among(lines); is_one_number(expected))
    return std::string(numbers.empty() ? lines : numbers.back());
  // A prompt has no line break of its own.
  std::string signs = ":=>?";
  std::erase_if(signs, [&](char sign) { return expected.find(sign) != expected.npos; });
  return std::string(text::trim(lines.substr(lines.find_last_of(signs, lines.find('\n')) + 1)));
}

Sieving sift_wrong_answers(const Trial& plain) {
  std::vector<Candidate> candidates = candidates_for(plain);
  if (clearly_leads(candidates)) return {true, candidates[0].sieve};
  std::erase_if(candidates, [](const Candidate& one) { return !one.looks_right; });
  if (candidates.size() == 1) return {true, candidates[0].sieve};
  return {!candidates.empty()};
}

std::optional<std::size_t> line_of_extra_output(const trace::Trace& trace, std::string_view lines,
                                                std::string_view answer) {
  std::vector<const trace::Step*> prints;
  for (const trace::Step& step : trace.steps) {
    const std::string_view printed = text::trim(step.printed);
    if (!printed.empty() && text::contains(trace.output, printed)) prints.push_back(&step);
  }
  // Text that is gathered and printed at once may come from any line.
  if (prints.size() == 1 && filled_lines(prints[0]->printed).size() > 1) return std::nullopt;
  for (const std::string_view kept : {lines, answer}) {
    for (const trace::Step* step : prints) {
      if (!text::contains(kept, text::trim(step->printed))) return step->line;
    }
  }
  return std::nullopt;
}

std::vector<Outcome> SievedRunner::run(std::span<const Case> cases, const Stop& stops) {
  const auto sieved = [&](std::size_t index, Outcome outcome) {
    outcome.answer = sieve_.answer_in(outcome.answer, cases[index].expected);
    return outcome;
  };
  // On a small deal, only a loop that never ends prints enough for that.
  const auto may_be_the_prints = [&](std::size_t index, const Outcome& outcome) {
    has_printed_much_ |= outcome.output.size() >= much_output || outcome.has(Fault::output);
    const Case& test = cases[index];
    // A host keeps only the two ends of a long output, so only a line at one of them is sure.
    const bool may_be_lost = outcome.answer.size() >= much_output &&
                             text::contains(outcome.answer, "\n...\n") &&
                             (sieve_.skipped > 0 || sieve_.keeps == Sieve::Keeps::usual_lines);
    if (may_be_lost && !outcome.failure) return sieved(index, outcome).answer != test.expected;
    return has_printed_much_ && (test.origin || test.is_too_large_to_trace()) &&
           (outcome.has(Fault::time) || outcome.has(Fault::memory) || outcome.has(Fault::output));
  };
  std::vector<Outcome> outcomes = whole_.run(cases, [&](std::size_t index, const Outcome& outcome) {
    return may_be_the_prints(index, outcome) || stops(index, sieved(index, outcome));
  });
  if (!outcomes.empty() && may_be_the_prints(outcomes.size() - 1, outcomes.back()))
    throw MachineError("mend.past-a-limit");
  for (std::size_t index = 0; index < outcomes.size(); ++index)
    outcomes[index] = sieved(index, std::move(outcomes[index]));
  return outcomes;
}

Runner* SievedRunner::through(Lens lens) {
  if (!lenses_.contains(lens)) {
    Runner* seen = whole_.through(lens);
    lenses_[lens] = seen != nullptr ? std::make_unique<SievedRunner>(*seen, sieve_) : nullptr;
  }
  return lenses_[lens].get();
}

}  // namespace cardgame::check
