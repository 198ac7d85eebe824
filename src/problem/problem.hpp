// All that checking, the judge, the languages and a class know of a problem.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>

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
  std::string arguments;  // as a call of `solution` is written: [3, 2, 5], [2, 4, 1]
  std::string expected;
  std::size_t size = 0;
  bool is_marked = false;  // it stands for a judge's own test, and so decides partial marks

  [[nodiscard]] bool is_too_large_to_read() const { return size > 40; }
  // Its trace would be cut, and its tables not read.
  [[nodiscard]] bool is_too_large_to_trace() const;
};
using Cases = std::vector<Case>;
using Inputs = std::set<std::string_view>;

// What a run costs a search. It is no time, so the search ends alike on any machine.
inline std::size_t cost_of(std::size_t size) { return 1 + size / 50; }

struct Parameter {
  std::string name;
  bool is_list;
};
using Signature = std::vector<Parameter>;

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
};

struct Brief {
  Message title;
  Message source;
  Message rules;
  std::vector<JudgeName> names;  // the judges' numbers come last
  JudgeLimits limits;
  std::size_t largest_size;  // on a judge
  Signature signature;
  Cases examples;

  // So small that any method finishes at once.
  [[nodiscard]] bool is_tiny(const Case& one) const { return one.size <= examples[0].size + 1; }
  // Null if no judge takes it in that style.
  [[nodiscard]] const JudgeName* judge_of(Style style) const;
};

inline constexpr std::uint64_t judges_seed = 1;  // its cases are the marked ones

// Which cases a suite has.
struct Draw {
  std::uint64_t seed = judges_seed;
  std::optional<std::size_t> count{};  // more than usual are drawn at random, and fewer sampled
  Cases own{};                         // on top of that count
  // Adds a few of every size. If nobody knows it beforehand, no table of answers has them.
  std::optional<std::uint64_t> secret{};
};

class Problem {
 public:
  virtual ~Problem() = default;

  [[nodiscard]] virtual const Brief& brief() const = 0;
  // Distinct cases, smallest first, so that the first failure is the smallest.
  [[nodiscard]] virtual Cases suite(const Draw& draw) const = 0;
  // Neither gives a case that was `tried`, and either may give none. Smaller ones come boldest
  // first, and cost no more than `budget` together.
  [[nodiscard]] virtual Cases small_cases(std::size_t most, const Inputs& tried) const = 0;
  [[nodiscard]] virtual Cases smaller(const Case& one, std::size_t budget,
                                      const Inputs& tried) const = 0;
  [[nodiscard]] virtual bool accepts(const Case& one, std::string_view answer) const = 0;
  // A counterexample's keys, but for "actual".
  [[nodiscard]] virtual nlohmann::ordered_json as_json(const Case& one) const = 0;
  [[nodiscard]] virtual const check::Coach* coach() const { return nullptr; }
};

}  // namespace cardgame
