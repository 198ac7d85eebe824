#include "export/export.hpp"

#include <fmt/format.h>

#include "games/coach/problems.hpp"
#include "text/strings.hpp"

namespace cardgame::exported {
namespace {

// Without its extension. The examples come first.
std::string name_of_test(std::string_view format, std::size_t index, std::size_t examples) {
  if (format == "numbered") return std::to_string(index + 1);
  const bool is_example = index < examples;
  const std::size_t number = (is_example ? index : index - examples) + 1;
  if (format == "oj") return fmt::format("{}-{:03}", is_example ? "sample" : "test", number);
  return fmt::format("data/{}/{:03}", is_example ? "sample" : "secret", number);
}

// Version 4 in form, and the same for the same game and seed.
std::string uuid_of(const Game& game, std::uint64_t seed) {
  for (const char letter : game.name) seed = Random(seed + letter).next();
  Random random(seed);
  const std::uint64_t high = random.next();
  const std::uint64_t low = random.next();
  return fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}", high >> 32, high >> 16 & 0xFFFF,
                     high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF);
}

// @en.title@ becomes the game's `title` in English, and so on.
std::string filled(std::string_view name, const Game& game) {
  std::string text(package_file(name));
  for (const auto& [code, language] :
       {std::pair{"en", Language::english}, {"ko", Language::korean}}) {
    for (const char* part : {"title", "statement", "input", "output"}) {
      text::replace_all(text, fmt::format("@{}.{}@", code, part),
                        Translator{language}(game.message_id(part)));
    }
  }
  const Deal example = game.dealer.examples().front();
  text::replace_all(text, "@example@", plain_form(game.shape, example));
  text::replace_all(text, "@answer@", std::to_string(game.best(example)));
  text::replace_all(text, "@megabytes@", std::to_string(game.limits.megabytes));
  return text;
}

Files package_of(const Game& game, std::uint64_t seed) {
  const auto own = [&](std::string_view name) {
    return std::string(package_file(game.message_id(name)));
  };
  return {
      {".timelimit", fmt::format("{:g}\n", game.limits.seconds)},
      {"problem.yaml", filled("problem.yaml", game) + "uuid: " + uuid_of(game, seed) + "\n"},
      {"attachments/LICENSE", std::string(package_file("LICENSE"))},
      {"problem.html", filled("problem.html", game)},
      {"problem_statement/problem.en.tex", filled("problem.en.tex", game)},
      {"input_validators/validate.cpp", own("validate.cpp")},
      {"submissions/accepted/accepted.cpp", own("accepted.cpp")},
      {"submissions/wrong_answer/wrong.cpp", own("wrong.cpp")},
  };
}

}  // namespace

Files files_of(const Game& game, std::uint64_t seed, std::string_view format) {
  const Cases& examples = problem_of(game).examples();
  Cases tests = examples;
  for (const Case& one : make_suite(game, {seed})) {
    if (find_by(examples, &Case::input, one.input) == nullptr) tests.push_back(one);
  }
  Files files = format == "icpc" ? package_of(game, seed) : Files();
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const std::string name = name_of_test(format, index, examples.size());
    files[name + ".in"] = tests[index].input;
    files[name + (format == "icpc" ? ".ans" : ".out")] = tests[index].expected + "\n";
  }
  return files;
}

}  // namespace cardgame::exported
