// What `solution` takes and returns.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cardgame {

struct Type {
  // Examples cannot show that a small number is no long, so a solution may declare either.
  enum class Kind { integer, long_integer, real, boolean, text };

  Kind kind = Kind::integer;
  int depth = 0;  // of arrays

  [[nodiscard]] bool is_number() const { return kind <= Kind::real; }
};
inline constexpr int most_depth = 2;

// As Java has it: int[][].
std::string name_of(Type type);

struct Parameter {
  std::string name;
  Type type;
};

struct Signature {
  std::vector<Parameter> parameters{};  // none if the problem takes only programs
  // If any, it takes only functions. Otherwise their answer is one whole number, and their
  // parameters are `int` and `int[]` exactly.
  std::optional<Type> result{};

  [[nodiscard]] std::string call() const;         // solution(left, right)
  [[nodiscard]] std::string declaration() const;  // int solution(int[] left, int[] right)
};

}  // namespace cardgame
