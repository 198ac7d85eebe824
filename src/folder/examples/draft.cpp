#include "folder/examples/draft.hpp"

#include <fmt/format.h>

#include "folder/examples/guesswork.hpp"
#include "text/strings.hpp"

namespace cardgame::folder {
namespace {

constexpr std::string_view guess_mark = "GUESS:";

constexpr const char* word_helper = R"(def word(letters, length):
    return "".join(choice(letters) for _ in range(length))
)";

constexpr const char* shuffled_helper = R"(def shuffled(items):
    return sample(items, len(items))
)";

constexpr const char* symmetric_helper = R"(def symmetric(rows, diagonal):
    places = range(len(rows))
    return [[diagonal if i == j else rows[min(i, j)][max(i, j)] for j in places] for i in places]
)";

constexpr const char* distinct_helper = R"(def distinct(count, make, key=str):
    items = []
    while len(items) < count:
        items.append(until(lambda new: key(new) not in map(key, items), make))
    return items
)";

constexpr const char* until_helpers = R"(def until(fits, make, tries=30):
    for _ in range(tries):
        try:
            value = make()
            if fits(value):
                return value
        except TimeoutError:
            pass
    raise TimeoutError
)";

// Python's keywords, and the names that a draft uses.
constexpr std::string_view taken_names =
    " False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in is lambda nonlocal not or pass raise return try while "
    "with yield choice distinct len max min randint range round row shuffled str symmetric uniform "
    "until word "
    "_ ";

std::vector<std::string> variables_for(const Signature& signature) {
  std::vector<std::string> names;
  for (const Parameter& parameter : signature.parameters) {
    std::string name = parameter.name;
    const auto is_plain = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
    if (name.empty() || !std::all_of(name.begin(), name.end(), is_plain) || name[0] <= '9')
      name = fmt::format("value{}", names.size() + 1);
    while (text::contains(taken_names, " " + name + " ") || text::is_among(name, names) ||
           name.ends_with("_len") || name.ends_with("_width"))
      name += '_';
    names.push_back(name);
  }
  return names;
}

}  // namespace

std::string draft(const Examples& examples, Translator say) {
  const std::vector<std::string> names = variables_for(examples.signature);
  std::string body;
  for (const std::string& line : lines_that_draw(examples, names)) body += "    " + line + "\n";
  const auto calls = [&](const std::string& name) { return text::contains(body, name + "("); };
  const bool may_stick = calls("until") || calls("distinct");
  std::vector<std::string> parts{
      fmt::format("def generate():\n{}    return [{}]\n", body, text::joined(names, ", "))};
  for (const auto& [name, helper] : {std::pair{"word", word_helper},
                                     {"shuffled", shuffled_helper},
                                     {"symmetric", symmetric_helper},
                                     {"distinct", distinct_helper}}) {
    if (calls(name)) parts.emplace_back(helper);
  }
  if (may_stick) parts.emplace_back(until_helpers);
  parts.push_back(
      fmt::format("for number in sys.argv[1:]:\n    seed(number)\n    print(json.dumps({}))\n",
                  may_stick ? "until(bool, generate, 1000)" : "generate()"));

  const std::string code = text::joined(parts, "\n\n");
  std::vector<std::string> imports{"choice", "randint", "sample", "seed", "uniform"};
  std::erase_if(imports,
                [&](const std::string& name) { return !text::contains(code, name + "("); });
  return fmt::format("# {} {}\nimport json\nimport sys\nfrom random import {}\n\n\n{}", guess_mark,
                     say("draft.mark"), text::joined(imports, ", "), code);
}

bool assumes_no_repeats(std::string_view generator) {
  return text::contains_any(generator, {"= distinct(", "= shuffled("});
}

bool is_marked_as_guess(std::string_view generator) {
  while (!generator.empty()) {
    const std::string_view line = text::trim(text::take_line(generator));
    const std::size_t start = line.find_first_not_of("#/ ");
    if (start > 0 && start != line.npos && line.substr(start).starts_with(guess_mark)) return true;
  }
  return false;
}

}  // namespace cardgame::folder
