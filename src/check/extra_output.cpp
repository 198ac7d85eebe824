#include "check/extra_output.hpp"

#include <algorithm>
#include <cctype>

#include "text/strings.hpp"

namespace cardgame::check {
namespace {

constexpr std::size_t most_lines_skipped = 3;
constexpr unsigned digit_kind = 1;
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
    kinds |= std::isdigit(byte) != 0 ? digit_kind : byte > 127 || std::isalpha(byte) != 0 ? 2U : 4U;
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
  bool looks_right = true;  // each has the length and the kind of the right answer
  bool drops_lines = false;
  std::size_t runs = 0;
  std::size_t accepted = 0;
  std::set<std::string_view> accepted_answers{};

  // One right answer may be luck, above all where it is 0.
  [[nodiscard]] bool is_right_in(std::size_t count) const {
    return accepted >= count && accepted_answers.size() > 1;
  }
};

Candidate tried_on(const Trial& plain, const Sieve& sieve) {
  Candidate tried{sieve};
  for (const Run& run : plain.history()) {
    if (run.verdict() != Verdict::WA) continue;
    ++tried.runs;
    const std::string& expected = run.test.expected;
    const auto lines = sieve.lines_in(run.answer, expected);
    const std::string answer = sieve.answer_in(run.answer, expected);
    const bool is_usual = !answer.empty() && (kinds_in(answer) & ~sieve.usual_kinds) == 0;
    tried.drops_lines |= lines.size() < filled_lines(run.answer).size();
    tried.looks_right &=
        is_usual && (is_one_number(expected) ? numbers_among(text::joined(lines, " ")).size() == 1
                                             : count_of_words(answer) == count_of_words(expected));
    if (!is_usual || !plain.problem.rule_on(run.test, answer).accepts) continue;
    ++tried.accepted;
    tried.accepted_answers.insert(expected);
  }
  return tried;
}

// A list beside an answer is no part of it. A cell such as dp[1][2] keeps its bracket.
std::string without_lists(std::string_view line) {
  std::string kept;
  int depth = 0;
  for (const char sign : line) {
    if (sign == '[' && (depth > 0 || kept.empty() || kept.back() == ' ')) ++depth;
    if (depth == 0) kept += sign;
    if (sign == ']' && depth > 0) --depth;
  }
  return kept;
}

// The right answer is in a sentence or a last line, which may be meant as the answer.
bool is_right_elsewhere(const Run& run, unsigned usual_kinds) {
  constexpr std::size_t most_numbers = 3;
  constexpr std::string_view between_words = " \t\r\n[](),:='";
  const auto wanted = text::split(run.test.expected, between_words);
  if (!is_one_number(run.test.expected)) {
    const auto words = text::split(run.answer, between_words);
    return std::search(words.begin(), words.end(), wanted.begin(), wanted.end()) != words.end();
  }
  const auto lines = filled_lines(run.answer);
  return std::any_of(lines.begin(), lines.end(), [&](const std::string_view& whole) {
    const std::string line = without_lists(whole);
    const auto numbers = numbers_among(line);
    return ((kinds_in(line) & ~usual_kinds) != 0 || &whole == &lines.back()) &&
           !text::contains(line, "[") && numbers.size() <= most_numbers &&
           text::is_among(wanted[0], numbers);
  });
}

// As by `print(best, n)` or `print(["best", best])`. A loop's earlier lines would hold it by
// chance.
bool is_right_in_a_pair(const Run& run) {
  const auto lines = filled_lines(run.answer);
  const auto last = std::span(lines).last(std::min(lines.size(), most_lines_skipped + 1));
  return std::any_of(last.begin(), last.end(), [&](std::string_view line) {
    const auto numbers = numbers_among(line);
    return numbers.size() <= 2 && text::is_among(text::trim(run.test.expected), numbers);
  });
}

// Whether some other text is more often right than the bare lines are.
bool has_a_rival(const Trial& plain, const Candidate& bare) {
  std::size_t elsewhere = 0;
  std::size_t in_pairs = 0;
  for (const Run& run : plain.history()) {
    if (run.verdict() != Verdict::WA) continue;
    elsewhere += is_right_elsewhere(run, bare.sieve.usual_kinds) ? 1 : 0;
    in_pairs += is_right_in_a_pair(run) ? 1 : 0;
  }
  return std::max(elsewhere, in_pairs == bare.runs ? in_pairs : 0) > bare.accepted;
}

}  // namespace

bool is_one_number(std::string_view text) {
  const auto numbers = numbers_among(text);
  return numbers.size() == 1 && numbers[0] == text::trim(text);
}

bool is_of_another_kind(const Trial& plain, std::string_view output) {
  return (kinds_in(output) & ~usual_kinds_of(plain)) != 0;
}

std::vector<std::string_view> Sieve::lines_in(std::string_view output,
                                              std::string_view expected) const {
  std::vector<std::string_view> lines = filled_lines(output);
  if (keeps == Keeps::usual_lines) {
    const unsigned usual = usual_kinds | kinds_in(expected);
    const bool wants_number = usual == digit_kind && is_one_number(expected);
    std::erase_if(lines, [&](std::string_view line) {
      return wants_number ? !is_one_number(line) : (kinds_in(line) & ~usual) != 0;
    });
    return lines;
  }
  const std::size_t wanted = filled_lines(expected).size();
  if (lines.size() <= wanted) return lines;  // it prints more only at times
  if (skipped + wanted > lines.size()) return {};
  const auto kept = std::span(lines).subspan(
      keeps == Keeps::from_start ? skipped : lines.size() - skipped - wanted, wanted);
  return {kept.begin(), kept.end()};
}

std::string Sieve::answer_in(std::string_view output, std::string_view expected) const {
  std::string lines = text::joined(lines_in(output, expected), "\n");
  if (keeps == Keeps::usual_lines) return lines;
  if (is_one_number(expected)) {
    const auto numbers = numbers_among(lines);
    return std::string(numbers.empty() ? lines : numbers.back());
  }
  // A prompt has no line break of its own.
  std::string signs = ":=>?";
  std::erase_if(signs, [&](char sign) { return expected.find(sign) != expected.npos; });
  return std::string(text::trim(lines.substr(lines.find_last_of(signs, lines.find('\n')) + 1)));
}

// A debug print of a right table is right more often than a wrong answer is. So the look of a line
// goes before how often it is right.
Sieving sift_wrong_answers(const Trial& plain) {
  using Keeps = Sieve::Keeps;
  const unsigned usual_kinds = usual_kinds_of(plain);
  const Candidate bare = tried_on(plain, {Keeps::usual_lines, 0, usual_kinds});
  if (bare.looks_right || bare.is_right_in(bare.runs))
    return {true, has_a_rival(plain, bare) ? std::nullopt : std::optional(bare.sieve)};
  std::vector<Candidate> placed;
  for (std::size_t skipped = 0; skipped <= most_lines_skipped; ++skipped) {
    for (const Keeps keeps : {Keeps::from_end, Keeps::from_start}) {
      const Candidate& one = placed.emplace_back(tried_on(plain, {keeps, skipped, usual_kinds}));
      if (one.is_right_in(one.runs)) return {true, one.sieve};
    }
  }
  const Candidate& last = placed[0];
  const auto is_better = [&](const Candidate& other) { return other.accepted > last.accepted; };
  const bool leads =
      last.is_right_in(last.runs / 2) && std::none_of(placed.begin(), placed.end(), is_better);
  if (last.looks_right && (!last.drops_lines || leads)) return {true, last.sieve};
  return {std::any_of(placed.begin(), placed.end(), std::mem_fn(&Candidate::looks_right))};
}

std::optional<std::size_t> line_of_extra_output(const trace::Trace& trace, const Sieve& sieve,
                                                std::string_view expected) {
  const std::vector<std::string_view> kept = sieve.lines_in(trace.output, expected);
  const bool drops_lines = kept.size() < filled_lines(trace.output).size();
  const std::string answer = sieve.answer_in(trace.output, expected);
  std::string_view rest = trace.output;
  for (const trace::Step& step : trace.steps) {
    if (!rest.starts_with(step.printed)) continue;  // it went to standard error
    const std::string_view printed = text::trim(rest.substr(0, step.printed.size()));
    rest.remove_prefix(step.printed.size());
    if (printed.empty()) continue;
    const auto overlaps = [&](std::string_view line) {
      return line.begin() < printed.end() && printed.begin() < line.end();
    };
    const bool is_extra = drops_lines ? std::none_of(kept.begin(), kept.end(), overlaps)
                                      : !text::contains(answer, printed);
    if (is_extra) return step.line;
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
    const bool may_be_lost =
        outcome.is_cut && (sieve_.skipped > 0 || sieve_.keeps == Sieve::Keeps::usual_lines);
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
