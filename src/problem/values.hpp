// A function's arguments and result, which are written as JSON.
#pragma once

#include "problem/problem.hpp"
#include "text/json.hpp"

namespace cardgame {

// Nothing unless it is a number, a boolean, a string, or arrays of them that are not deep.
std::optional<Json> value_in(std::string_view text);
// As a statement has it: [1, 2].
std::string written(const Json& value);

// Finds the narrowest type that holds some values.
class TypeFinder {
 public:
  bool add(const Json& value, int depth = 0);  // false if no one type holds them all
  [[nodiscard]] bool has_kind() const { return kind_.has_value(); }  // empty arrays show none
  [[nodiscard]] Type type() const { return {kind_.value_or(Type::Kind::integer), depth_}; }

 private:
  std::optional<Type::Kind> kind_;
  int depth_ = 0;
};

// A whole number's 3.0 becomes 3, and a double's 3 becomes 3.0. Nothing if it is of another type.
std::optional<Json> as_type(Json value, Type type);

// Of a JSON array with a value for each parameter. Throws Error, which says what is wrong with it.
Case call_with(std::string_view arguments, const Signature& signature);

// It has a whole number that a double cannot hold for sure.
bool needs_long_integers(std::string_view text);

// Doubles may be off by a millionth, or by that share of their size.
Ruling compare_values(std::string_view expected, std::string_view actual, Type type);

}  // namespace cardgame
