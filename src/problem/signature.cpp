#include "problem/signature.hpp"

#include <array>

#include "text/strings.hpp"

namespace cardgame {

std::string name_of(Type type) {
  constexpr std::array names{"int", "long", "double", "boolean", "String"};
  std::string name = names[static_cast<std::size_t>(type.kind)];
  for (int depth = 0; depth < type.depth; ++depth) name += "[]";
  return name;
}

std::string Signature::call() const {
  std::vector<std::string> names;
  names.reserve(parameters.size());
  for (const Parameter& parameter : parameters) names.push_back(parameter.name);
  return "solution(" + text::joined(names, ", ") + ")";
}

std::string Signature::declaration() const {
  std::vector<std::string> typed;
  typed.reserve(parameters.size());
  for (const auto& [name, type] : parameters) typed.push_back(name_of(type) + " " + name);
  return name_of(result.value_or(Type())) + " solution(" + text::joined(typed, ", ") + ")";
}

}  // namespace cardgame
