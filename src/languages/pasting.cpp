#include "languages/pasting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "languages/tokens.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::languages {
namespace {

// Each compiler quotes the line at fault, so the library's name is there as the source has it.
std::string_view test_library_in(std::string_view errors) {
  if (!text::contains_any(errors, {"does not exist", "cannot find symbol", "nresolved reference",
                                   "No such file", "file not found"})) {
    return "";
  }
  for (const std::string_view name :
       {"org.junit", "junit.framework", "org.testng", "org.assertj", "org.hamcrest", "org.mockito",
        "kotlin.test", "io.kotest", "gtest/", "gmock/", "catch2/", "catch.hpp", "doctest.h",
        "CppUnitTest.h", "@Test"}) {
    if (text::contains(errors, name)) return name.substr(0, name.find('/'));
  }
  return "";
}

// One that starts or ends as the JDK's do is only misspelt.
std::string_view foreign_package_in(std::string_view errors) {
  const std::string_view name =
      text::between(errors, "error: package ", " does not exist\nimport ");
  const std::string lower = text::lowercase(name);
  const bool is_misspelt =
      lower.starts_with("jav") || lower.ends_with("util") || lower.ends_with("io");
  const bool is_foreign = !is_misspelt && name.find_first_of(" \n") == name.npos;
  return is_foreign ? name : "";
}

std::string_view entry_defined_twice(std::string_view errors) {
  while (!errors.empty()) {
    const std::string_view line = text::take_line(errors);
    for (const std::string_view phrase :
         {"error: redefinition of ", "error: duplicate class: ", "error: redeclaration: ",
          "error: conflicting overloads: ", "error: method ", "SyntaxError: Identifier "}) {
      const std::size_t at = line.find(phrase);
      const bool may_be_other = text::contains_any(phrase, {"method", "Identifier"});
      if (at == line.npos || (may_be_other && !text::contains(line, " already "))) continue;
      std::string named(line.substr(at + phrase.size()));
      named = named.substr(0, named.find('('));
      for (const char* quote : {"'", "‘", "’"}) text::replace_all(named, quote, " ");
      if (const std::size_t scope = named.rfind("::"); scope != named.npos)
        named.erase(0, scope + 2);
      const std::vector<std::string_view> words = tokens_of(named);
      for (const std::string_view entry : {"solution", "Solution", "main", "Main"}) {
        if (std::count(words.begin(), words.end(), entry) > 0) return entry;
      }
    }
  }
  return "";
}

// "5 (U+200B), 6 (U+00A0)", if the compiler has named such a character, each in its own way.
std::string invisible_characters(std::string_view source, std::string_view errors) {
  if (!text::contains_any(
          errors, {"U+00A0", "U+200", "U+202F", "U+3000", "U+FEFF", "\\u00a0", "\\u200", "\\u202f",
                   "\\u3000", "\\302", "\\343", "character \u00A0", "character \u3000",
                   "character \u2002", "character \u2003", "character \u202F", "\u200B"}))
    return "";
  std::vector<std::string> places;
  for (std::size_t line = 1; !source.empty() && places.size() < 6; ++line) {
    std::string_view rest = text::trim(text::take_line(source));
    while (!rest.empty() && !rest.starts_with("//") && !rest.starts_with("# ")) {
      const auto [code, size, valid] = text::first_character(rest);
      rest.remove_prefix(size);
      if (code != 0xA0 && code != 0x3000 && code != 0xFEFF && code != 0x202F &&
          !text::within(code, 0x2000, 0x200F))
        continue;
      places.push_back(fmt::format("{} (U+{:04X})", line, std::uint32_t{code}));
      break;
    }
  }
  return text::joined(places, ", ");
}

}  // namespace

std::vector<Message> signs_of_pasting(std::string_view source, std::string_view errors) {
  std::vector<Message> notes;
  if (const std::string places = invisible_characters(source, errors); !places.empty())
    notes.emplace_back("note.invisible", places);
  if (const std::string_view library = test_library_in(errors); !library.empty())
    notes.emplace_back("note.test-library", library);
  else if (const std::string_view package = foreign_package_in(errors); !package.empty())
    notes.emplace_back("note.foreign-package", package);
  if (const std::string_view entry = entry_defined_twice(errors); !entry.empty())
    notes.emplace_back("note.defined-twice", entry);
  return notes;
}

}  // namespace cardgame::languages
