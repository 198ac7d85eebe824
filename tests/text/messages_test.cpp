#include "text/messages.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

#include "files.hpp"
#include "games/explanation.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::text {
namespace {

std::map<std::string, std::string> entries_of(std::string_view file) {
  std::map<std::string, std::string> entries;
  std::istringstream lines{std::string(catalogue_file(file))};
  for (std::string line; std::getline(lines, line);) {
    if (line.empty() || line[0] == '#') continue;
    const std::size_t cut = line.find(" = ");
    EXPECT_TRUE(entries.emplace(line.substr(0, cut), line.substr(cut + 3)).second) << line;
  }
  return entries;
}

std::set<char> placeholders_of(const std::string& pattern) {
  std::set<char> found;
  for (char digit = '0'; digit <= '9'; ++digit) {
    if (pattern.find({'{', digit, '}'}) != std::string::npos) found.insert(digit);
  }
  return found;
}

bool has_hangul(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(first_character(text).size)) {
    if (first_character(text).code >= U'가' && first_character(text).code <= U'힣') return true;
  }
  return false;
}

TEST(Messages, EveryOneIsInKoreanWithTheSamePlaceholders) {
  const auto english = entries_of("en.txt");
  const auto korean = entries_of("ko.txt");
  EXPECT_GT(english.size(), 100U);
  EXPECT_EQ(korean.size(), english.size());
  for (const auto& [id, pattern] : english) {
    ASSERT_TRUE(korean.contains(id)) << id;
    EXPECT_TRUE(has_hangul(korean.at(id))) << id;
    EXPECT_EQ(placeholders_of(korean.at(id)), placeholders_of(pattern)) << id;
  }
}

TEST(Messages, KoreanHasOneWordForOneThing) {
  for (const auto& [id, pattern] : entries_of("ko.txt")) {
    EXPECT_FALSE(contains_any(pattern, {"것처럼 답", "번째 줄", "최적의", "테스트를", "테스트 {",
                                        "틀리는 입력", "채점 서버"}))
        << id;
  }
}

TEST(Messages, EveryIdInTheSourceExists) {
  const auto english = entries_of("en.txt");
  std::set<std::string> areas;
  for (const auto& entry : english) areas.insert(entry.first.substr(0, entry.first.find('.') + 1));
  for (const char* folder : {CARDGAME_SOURCE "/src", CARDGAME_SOURCE "/web"}) {
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
      if (!entry.is_regular_file()) continue;
      std::istringstream pieces(bytes_of(entry.path()));
      for (std::string piece; std::getline(pieces, piece, '"');) {
        const bool is_file =
            piece.ends_with(".txt") || piece.ends_with(".js") || piece.ends_with(".css");
        const bool is_id = areas.contains(piece.substr(0, piece.find('.') + 1)) &&
                           piece.find_first_of(" \n($") == std::string::npos &&
                           piece.back() != '.' && piece.back() != '-' && !is_file &&
                           piece != "input.paste";  // the editor's event
        EXPECT_TRUE(!is_id || english.contains(piece)) << piece << " in " << entry.path();
      }
    }
  }
}

TEST(Messages, EveryGameHasItsOwn) {
  const auto english = entries_of("en.txt");
  for (const Game& game : all_games()) {
    std::vector<std::string> ids;
    for (const char* part : {"title", "source", "rules", "how-to-move", "prompt", "answer",
                             "result", "statement", "input", "arguments", "output"}) {
      ids.push_back(game.message_id(part));
    }
    for (const Family& family : game.dealer.families) {
      ids.push_back(game.message_id("family." + std::string(family.name)));
    }
    for (const Mistake& mistake : game.mistakes.models()) {
      for (const char* part : {".title", ".idea", ".why"}) {
        ids.push_back("mistake." + std::string(mistake.id) + part);
      }
      if (!mistake.needs_new_method) ids.push_back("mistake." + std::string(mistake.id) + ".fix");
    }
    for (const std::string& id : ids) EXPECT_TRUE(english.contains(id)) << id;
  }
}

TEST(Messages, AProblemThatIsNoGameHasInputsAndNoDeals) {
  const Translator say{.is_general = true};
  EXPECT_EQ(say("report.deal"), "The smallest failing input found");
  EXPECT_EQ(say("class.fails-on", "a deal"), "fails on a deal");
  // Such as "dealt", or the value of --reveal.
  for (const auto& [id, pattern] : entries_of("en.txt")) {
    if (!id.starts_with("report.") && !id.starts_with("note.") && !id.starts_with("class."))
      continue;
    EXPECT_FALSE(contains_any(say(id), {"inputt", "--reveal input", " a input", " deal"})) << id;
  }
}

TEST(Messages, AnArgumentIsNotSearchedForPlaceholders) {
  EXPECT_EQ(Translator{}("input.at-line", "{1}", "x"), "line {1}: x");
}

TEST(Unicode, MeasuresAndDefusesText) {
  EXPECT_EQ(display_width("카드 1"), 6U);
  EXPECT_EQ(printable("\x1b[2J가\xff\n"), "\\x1b[2J가\\xff\\n");
  EXPECT_EQ(printable("가나다", 2), "가나...");
}

}  // namespace
}  // namespace cardgame::text
