// All that checking, the judge, the languages and a class know of a problem.
#pragma once

#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>

#include "problem/signature.hpp"
#include "text/messages.hpp"

namespace cardgame {

namespace check {
class Coach;
}

// A program reads the input and prints the answer. A function is `solution`.
enum class Style { program, function };
inline const char* name_of(Style style) { return style == Style::program ? "program" : "function"; }

struct Case {
  std::string input;      // as a program reads it. It tells one case from another
  std::string arguments;  // as a call of `solution` is written, if there is one: [3, 2], [2, 4]
  std::string expected;
  std::size_t size = 0;    // in cards or words
  bool is_marked = false;  // it stands for a judge's own test, and so decides partial marks

  std::optional<Message> origin{};  // of the case itself, or of the one that it was shrunk from
  bool is_shrunk = false;
  bool is_guessed = false;         // it may break the problem's constraints, so it gives no verdict
  std::optional<Message> doubt{};  // why `expected` may be only this host's answer
  bool may_be_heavy = false;       // however short it is, so its time and memory count
  bool is_hard_here = false;       // even a right solution passes a limit, so that proves nothing
  std::size_t group = 0;           // of those that the problem rules on alike
  std::optional<std::size_t>
      answered_by{};  // which right solution, if it has yet to be vouched for

  // A game's deal stands in one line.
  [[nodiscard]] bool is_too_large_to_read() const { return size > (origin ? 200 : 40); }
  // Its trace would be cut, and its tables not read.
  [[nodiscard]] bool is_too_large_to_trace() const;
  [[nodiscard]] const std::string& as_typed() const {
    return arguments.empty() ? input : arguments;
  }
  [[nodiscard]] std::string as_one_line() const;
};
// With \n for each line break.
std::string in_one_line(std::string_view text);

using Cases = std::vector<Case>;
using Inputs = std::set<std::string_view>;

// Distinct cases, smallest first. They are made when the first solution comes to them.
struct Round {
  std::function<const Cases&()> cases;
  bool is_fixed = false;  // they are a problem's own tests, and the score is the share that passes
  bool is_dear = false;   // to make, and only a solution that has passed much comes to it
};
Round round_of(Cases cases);

struct Suite {
  Suite(Cases cases) : rounds{round_of(std::move(cases))} {}
  explicit Suite(std::vector<Round> all) : rounds(std::move(all)) {}

  std::vector<Round> rounds;
  // If any: what a check was unable to try. It has passed, or else failed on that case.
  std::function<std::vector<Message>(const Case* failure)> gaps{};
};

// What a run costs a search. It is no time, so the search ends alike on any machine.
inline std::size_t cost_of(std::size_t size) { return 1 + size / 50; }

// A name that users type, and the style that the judge of that name asks for.
struct JudgeName {
  std::string_view word;
  Style style;
};

// For passing every marked case up to a size.
struct PartialMark {
  std::size_t size;
  int points;
};

// The time and memory are for one case.
struct JudgeLimits {
  double seconds;
  bool slow_languages_get_longer;
  int megabytes;
  std::vector<PartialMark> marks{};  // rising; none if the judge gives all or nothing
  bool marks_by_share = false;       // of the fixed tests, in percent. Then sizes say nothing

  [[nodiscard]] std::optional<int> full_marks() const;
};

struct Brief {
  Message title;
  Message source;
  Message rules;
  std::vector<JudgeName> names;  // the judges' numbers come last
  JudgeLimits limits;
  std::size_t largest_size;  // on a judge
  std::size_t tiny_size;     // so small that any method should finish at once
  Signature signature{};
  bool answers_in_text = false;   // of any length, and not in one number
  bool is_general = false;        // see `Translator`
  bool rests_on_guesses = false;  // it has no other cases but its examples
  // Where no number tells its feedback from another's: it is the same problem while all of these
  // but one stay the same.
  std::vector<std::string> traits{};

  [[nodiscard]] bool is_tiny(const Case& one) const { return one.size <= tiny_size; }
  // Nothing if it takes both.
  [[nodiscard]] std::optional<Style> only_style() const;
  // Null if no judge takes it in that style.
  [[nodiscard]] const JudgeName* judge_of(Style style) const;
};

inline constexpr std::uint64_t judges_seed = 1;  // its cases are the marked ones

inline constexpr std::size_t few_guesses = 20;  // to agree on fewer shows little

// Which cases a suite has.
struct Draw {
  std::uint64_t seed = judges_seed;
  std::optional<std::size_t> count{};  // more than usual are drawn at random, and fewer sampled
  Cases own{};                         // on top of that count
  // Adds a few of every size. If nobody knows it beforehand, no table of answers has them.
  std::optional<std::uint64_t> secret{};
};

struct Ruling {
  bool accepts = false;
  std::optional<Message> objection{};  // with an answer that it accepts, a judge's
};

// Of processor time, for runs that only make a report better.
inline constexpr double seconds_for_a_search = 15;

// A solution, as a search for a smaller failure sees it.
class Shrinking {
 public:
  virtual ~Shrinking() = default;
  [[nodiscard]] virtual Inputs tried() const = 0;
  // The index of the first that fails in the same way.
  virtual std::optional<std::size_t> first_failing(const Cases& cases) = 0;
  // It has been out of time, or has had its `seconds_for_a_search`.
  [[nodiscard]] virtual bool is_spent() const = 0;
};

// The problem's own files are at fault, and no solution can be judged on it.
class ProblemError : public Error {
 public:
  explicit ProblemError(const Error& reason) : Error(reason) {}
  template <class... Values>
  explicit ProblemError(const char* id, const Values&... values)
      : Error(text::error(id, values...)) {}
};

// Several solutions may be checked at once. Any call but `brief` may throw ProblemError.
class Problem {
 public:
  virtual ~Problem() = default;

  [[nodiscard]] virtual const Brief& brief() const = 0;
  [[nodiscard]] virtual const Cases& examples() const = 0;
  [[nodiscard]] virtual Suite suite(const Draw& draw) const = 0;
  // None that was `tried`, and perhaps none at all.
  [[nodiscard]] virtual Cases small_cases(std::size_t /*most*/, const Inputs& /*tried*/) const {
    return {};
  }
  // The smallest failure that a bounded search finds. It may be the same one.
  [[nodiscard]] virtual Case shrunk(const Case& failure, Shrinking& solution) const = 0;
  // Asked before a failure counts, since it may take long. False if the answer is in doubt.
  [[nodiscard]] virtual bool vouches_for(const Case& /*one*/) const { return true; }
  // Asked of a user's own case. Past the judges' limits an accepted solution may fail.
  [[nodiscard]] virtual std::optional<Message> limit_broken_by(const Case&) const { return {}; }
  // Throws Error if it cannot tell.
  [[nodiscard]] virtual Ruling rule_on(const Case& one, std::string_view answer) const = 0;
  // It changes with anything that may change a mark. Empty if that never does.
  [[nodiscard]] virtual std::string version() const { return ""; }
  // A counterexample's keys, but for "actual".
  [[nodiscard]] virtual nlohmann::ordered_json as_json(const Case& one) const = 0;
  [[nodiscard]] virtual const check::Coach* coach() const { return nullptr; }
};

}  // namespace cardgame
