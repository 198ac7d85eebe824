#include "export/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/suite.hpp"
#include "text/strings.hpp"

namespace cardgame::exported {
namespace {

void add_tests(Files& files, const Game& game, std::uint64_t seed, std::string_view sample_prefix,
               std::string_view secret_prefix, std::string_view answer_extension) {
  const auto add_all = [&](std::string_view prefix, const std::vector<Deal>& deals) {
    for (std::size_t index = 0; index < deals.size(); ++index) {
      const std::string name = fmt::format("{}{:03}", prefix, index + 1);
      files[name + ".in"] = plain_form(game.shape, deals[index]);
      files[name + std::string(answer_extension)] = fmt::format("{}\n", game.best(deals[index]));
    }
  };
  const std::vector<Deal> examples = game.dealer.examples();
  std::vector<Deal> others = check::make_suite(game, seed).deals;
  for (const Deal& example : examples) std::erase(others, example);
  add_all(sample_prefix, examples);
  add_all(secret_prefix, others);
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

}  // namespace

Files oj_files(const Game& game, std::uint64_t seed) {
  Files files;
  add_tests(files, game, seed, "sample-", "test-", ".out");
  return files;
}

Files icpc_files(const Game& game, std::uint64_t seed) {
  const auto own = [&](std::string_view name) {
    return std::string(package_file(game.message_id(name)));
  };
  Files files{
      {".timelimit", fmt::format("{:g}\n", game.limits.seconds)},
      {"problem.yaml", filled("problem.yaml", game) + "uuid: " + uuid_of(game, seed) + "\n"},
      {"problem.html", filled("problem.html", game)},
      {"problem_statement/problem.en.tex", filled("problem.en.tex", game)},
      {"input_validators/validate.cpp", own("validate.cpp")},
      {"submissions/accepted/accepted.cpp", own("accepted.cpp")},
      {"submissions/wrong_answer/wrong.cpp", own("wrong.cpp")},
  };
  add_tests(files, game, seed, "data/sample/", "data/secret/", ".ans");
  return files;
}

}  // namespace cardgame::exported
