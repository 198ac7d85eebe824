#include "languages/lookalikes.hpp"

#include <algorithm>

#include "languages/tokens.hpp"
#include "text/strings.hpp"

namespace cardgame::languages {
namespace {

// The types that a language's harness passes, with no blanks.
struct Convention {
  std::string_view language;
  Phrases numbers;
  Phrases lists;
  bool lists_have_lengths;
  bool takes_methods;
};

std::vector<Convention> conventions() {
  const Phrases integers{"int", "size_t", "long", "longlong", "unsigned", "unsignedint"};
  return {{"C", integers, {"int[]", "int*"}, true, false},
          {"C++", integers, {"vector<int>"}, false, false},
          {"Java", {"int"}, {"int[]", "int..."}, false, true},
          {"Kotlin", {"Int"}, {"IntArray"}, false, true}};
}

using text::is_among;

// A parameter's name is its last word, unless it comes first with a colon, as in Kotlin.
std::string type_of(TokenSpan parameter) {
  const bool name_is_first = parameter.size() == 3 && parameter[1] == ":";
  if (name_is_first) return std::string(parameter[2]);
  const auto name = std::find_if(parameter.rbegin(), parameter.rend(), is_word);
  std::string type;
  for (const std::string_view& token : parameter) {
    const bool is_name = name != parameter.rend() && &token == &*name;
    if (!is_name && !is_among(token, {"const", "final", "std", ":", "&"})) type += token;
  }
  return type;
}

bool fit(std::span<const TokenSpan> parameters, const Convention& convention,
         const Signature& signature) {
  if (signature.result)
    return parameters.size() == signature.parameters.size() && parameters[0].size() > 1;
  std::vector<const Phrases*> types;
  for (const auto& [name, type] : signature.parameters) {
    types.push_back(type.depth > 0 ? &convention.lists : &convention.numbers);
    if (type.depth > 0 && convention.lists_have_lengths) types.push_back(&convention.numbers);
  }
  return std::equal(
      parameters.begin(), parameters.end(), types.begin(), types.end(),
      [](TokenSpan one, const Phrases* allowed) { return is_among(type_of(one), *allowed); });
}

std::vector<std::string> names_in(TokenSpan tokens, const Convention& convention,
                                  const Signature& signature) {
  std::vector<std::string> names;
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    depth += static_cast<int>(tokens[at] == "{") - static_cast<int>(tokens[at] == "}");
    if (at < 2 || tokens[at] != "(" || (depth > 0 && !convention.takes_methods)) continue;
    const std::string_view result = tokens[at - 2];
    const std::string name(tokens[at - 1]);
    // A constructor has no result, and neither a list nor nothing is an answer.
    if (!is_word(name) || !is_word(result) || is_among(name, {"solution", "main"}) ||
        is_among(result, {"void", "bool", "boolean", "public", "private", "record"})) {
      continue;
    }
    if (fit(arguments_of(tokens.subspan(at)), convention, signature) &&
        std::count(names.begin(), names.end(), name) == 0)
      names.push_back(name);
  }
  return names;
}

}  // namespace

std::vector<std::string> lookalikes_in(std::string_view source, const Toolchain& toolchain,
                                       const Signature& signature) {
  for (const Convention& convention : conventions()) {
    if (convention.language == toolchain.name)
      return names_in(tokens_of(source), convention, signature);
  }
  return {};
}

}  // namespace cardgame::languages
