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
  return "solution(" + text::joined(mapped(parameters, &Parameter::name), ", ") + ")";
}

std::string Signature::declaration() const {
  const auto typed =
      mapped(parameters, [](const Parameter& one) { return name_of(one.type) + " " + one.name; });
  return name_of(result.value_or(Type())) + " solution(" + text::joined(typed, ", ") + ")";
}

}  // namespace cardgame
