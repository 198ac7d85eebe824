#include "check/extra_output.hpp"

#include <algorithm>
#include <cctype>

#include "text/strings.hpp"

namespace cardgame::check {
namespace {

std::vector<std::string_view> filled_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    if (const auto line = text::trim(text::take_line(text)); !line.empty()) lines.push_back(line);
  }
  return lines;
}

// A prompt has no line break of its own, and neither has "the answer is".
std::string_view after_prompt(std::string_view line, std::string_view expected) {
  std::string signs = ":=>? \t";
  std::erase_if(signs, [&](char sign) { return expected.find(sign) != expected.npos; });
  return text::trim(line.substr(line.find_last_of(signs) + 1));
}

struct Sieving {
  bool leaves_answers = true;
  std::size_t accepted = 0;
  bool has_their_length = true;  // in words
};

std::size_t words_in(std::string_view text) { return text::split(text, " \t\r\n").size(); }

Sieving tried_on(const Trial& plain, const Sieve& sieve) {
  Sieving tally;
  for (const Run& run : plain.history()) {
    if (run.verdict() != Verdict::WA) continue;
    const Outcome left{sieve.answer_in(run.answer, run.test.expected)};
    const bool is_usual = plain.problem.brief().answers_in_text
                              ? (kinds_in(left.answer) & ~sieve.usual_kinds) == 0
                              : left.number().has_value();
    tally.leaves_answers &= is_usual && !left.has_no_answer();
    if (!tally.leaves_answers) break;
    tally.has_their_length &= words_in(left.answer) == words_in(run.test.expected);
    tally.accepted += plain.problem.rule_on(run.test, left.answer).accepts ? 1 : 0;
  }
  return tally;
}

}  // namespace

unsigned kinds_in(std::string_view text) {
  unsigned kinds = 0;
  for (const unsigned char byte : text) {
    if (std::isspace(byte) != 0 || byte == '-' || byte == '.') continue;
    kinds |= std::isdigit(byte) != 0 ? 1U : byte > 127 || std::isalpha(byte) != 0 ? 2U : 4U;
  }
  return kinds;
}

std::string Sieve::answer_in(std::string_view output, std::string_view expected) const {
  std::vector<std::string_view> lines = filled_lines(output);
  const std::vector<std::string_view> wanted = filled_lines(expected);
  const auto extra = std::max<std::ptrdiff_t>(0, std::ssize(lines) - std::ssize(wanted));
  if (keeps == Keeps::usual_lines) {
    const unsigned usual = usual_kinds | kinds_in(expected);
    std::erase_if(lines, [&](std::string_view line) { return (kinds_in(line) & ~usual) != 0; });
  } else if (keeps == Keeps::first_lines) {
    lines.erase(lines.end() - extra, lines.end());
  } else {
    lines.erase(lines.begin(), lines.begin() + extra);
    if (!lines.empty()) lines[0] = after_prompt(lines[0], wanted[0]);
  }
  return text::joined(lines, "\n");
}

std::optional<Sieve> sieve_for(const Trial& plain) {
  using Keeps = Sieve::Keeps;
  unsigned usual_kinds = 0;
  for (const Run& run : plain.history()) usual_kinds |= kinds_in(run.test.expected);
  for (const Case& one : plain.problem.examples()) usual_kinds |= kinds_in(one.expected);
  std::optional<Sieve> best;
  std::size_t most_accepted = 0;
  // On a tie the first wins: it drops only what can be no part of an answer.
  for (const Keeps keeps : {Keeps::usual_lines, Keeps::last_lines, Keeps::first_lines}) {
    const Sieve sieve{keeps, usual_kinds};
    const auto [leaves_answers, accepted, has_their_length] = tried_on(plain, sieve);
    // With neither, the rest may be part of a wrong answer, as "YES" is before a list.
    if (!leaves_answers || (accepted == 0 && !has_their_length)) continue;
    if (best && accepted <= most_accepted) continue;
    best = sieve;
    most_accepted = accepted;
  }
  return best;
}

std::optional<std::size_t> line_of_extra_output(const trace::Trace& trace,
                                                std::string_view answer) {
  std::vector<const trace::Step*> prints;
  for (const trace::Step& step : trace.steps) {
    const std::string_view printed = text::trim(step.printed);
    if (!printed.empty() && text::contains(trace.output, printed)) prints.push_back(&step);
  }
  // Text that is gathered and printed at once may come from any line.
  if (prints.size() == 1 && filled_lines(prints[0]->printed).size() > 1) return std::nullopt;
  for (const trace::Step* step : prints) {
    if (!text::contains(answer, text::trim(step->printed))) return step->line;
  }
  return std::nullopt;
}

std::vector<Outcome> SievedRunner::run(std::span<const Case> cases, const Stop& stops) {
  const auto sieved = [&](std::size_t index, Outcome outcome) {
    outcome.answer = sieve_.answer_in(outcome.answer, cases[index].expected);
    return outcome;
  };
  const auto is_past_a_limit = [](const Outcome& outcome) {
    return outcome.has(Fault::time) || outcome.has(Fault::memory) || outcome.has(Fault::output);
  };
  std::vector<Outcome> outcomes = whole_.run(cases, [&](std::size_t index, const Outcome& outcome) {
    return is_past_a_limit(outcome) || stops(index, sieved(index, outcome));
  });
  if (!outcomes.empty() && is_past_a_limit(outcomes.back()))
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
