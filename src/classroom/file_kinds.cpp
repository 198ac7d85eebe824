#include "classroom/file_kinds.hpp"

#include <algorithm>

#include "classroom/names.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

using text::is_among;

bool is_document(std::string_view path) {
  return is_among(extension_of(path), {".hwp", ".hwpx", ".doc", ".docx", ".odt", ".rtf", ".pdf",
                                       ".ppt", ".pptx", ".ipynb", ".png", ".jpg", ".jpeg"});
}

bool has_students_number(std::string_view name, const languages::Phrases& problems) {
  while (!name.empty()) {
    const std::string_view digits = name.substr(0, name.find_first_not_of("0123456789"));
    if (digits.size() >= 3 && !is_among(digits, problems)) return true;
    name.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  return false;
}

}  // namespace

bool is_clutter(std::string_view name, bool is_folder) {
  if (name.starts_with('.')) return true;
  if (is_folder) {
    return name.starts_with("cmake-build-") ||
           is_among(name, {"__MACOSX", "node_modules", "__pycache__", "CMakeFiles", "site-packages",
                           "venv", "cardgame-counterexamples"});
  }
  // Office's lock on an open file, the page's own zip, and what WSL makes of Windows's mark on a
  // download.
  return name.starts_with("~$") ||
         (name.starts_with("cardgame-feedback") && name.ends_with(".zip")) ||
         name.ends_with("Zone.Identifier") ||
         is_among(text::lowercase(name),
                  {"desktop.ini", "thumbs.db", "module-info.java", "package-info.java"});
}

bool is_about_the_class(std::string_view path) {
  return is_among(text::lowercase(without_extension(last_part(path))),
                  {"readme", "notes", "marks", "input", "output"}) ||
         is_among(extension_of(path), {".csv", ".xlsx", ".xls", ".in", ".out"});
}

bool is_archive(std::string_view path) {
  return is_among(extension_of(path), {".zip", ".7z", ".rar", ".gz", ".egg", ".alz"});
}

std::string meant_extension(std::string_view path) {
  return extension_of(extension_of(path) == ".txt" ? without_extension(path) : path);
}

bool is_in_another_language(std::string_view path) {
  return is_among(meant_extension(path),
                  {".swift", ".go", ".rs", ".cs", ".rb", ".ts", ".scala", ".php"});
}

bool may_hide_work(std::string_view path) {
  return is_archive(path) ||
         (!is_about_the_class(path) &&
          (is_in_another_language(path) || is_among(extension_of(path), {".txt", ".ipynb"})));
}

std::string source_extension(std::string_view path) {
  const std::string extension = meant_extension(path);
  return languages::toolchain_for(extension) != nullptr ? extension : "";
}

bool is_saved_as_text(std::string_view path) {
  return extension_of(path) == ".txt" && !source_extension(path).empty();
}

bool is_part_of(const languages::Toolchain& toolchain, std::string_view path) {
  return languages::toolchain_for(extension_of(path)) == &toolchain ||
         is_among(extension_of(path), toolchain.other_parts);
}

bool is_header(std::string_view path) {
  const auto& all = languages::all_toolchains();
  return source_extension(path).empty() &&
         std::any_of(all.begin(), all.end(),
                     [&](const auto& one) { return is_part_of(one, path); });
}

bool is_nameless(std::string_view path, const languages::Phrases& problems) {
  const std::string name = text::lowercase(readable(last_part(path)));
  const std::string stem = name.substr(0, name.find('.'));
  if (is_among(stem, problems)) return true;
  if (has_students_number(stem, problems)) return false;
  std::string word = stem;  // hw_3 (1) is as hw
  std::erase_if(word, [](char sign) { return text::contains("0123456789 _-()", {&sign, 1}); });
  return is_among(word, {"main",    "solution", "sol",
                         "solve",   "answer",   "code",
                         "source",  "src",      "app",
                         "index",   "program",  "cardgame",
                         "card",    "cards",    "game",
                         "hw",      "homework", "assignment",
                         "lab",     "week",     "project",
                         "problem", "boj",      "final",
                         "backup",  "untitled", "consoleapplication",
                         "소스",    "풀이",     "카드게임",
                         "과제",    "숙제",     "실습",
                         "문제",    "백준",     "최종",
                         "백업"});
}

Message why_no_source(const std::vector<std::string>& paths) {
  if (paths.empty()) return Message("class.empty");
  const auto name = [](const std::string& path) { return shown_name(last_part(path)); };
  if (const auto* archive = find_by(paths, is_archive, true))
    return Message("class.archive", name(*archive));
  if (const auto* document = find_by(paths, is_document, true))
    return Message("class.document", name(*document), languages::known_extensions());
  if (extension_of(paths[0]) == ".txt") return Message("class.plain-text", name(paths[0]));
  return Message("class.other-language", name(paths[0]), languages::known_extensions());
}

}  // namespace cardgame::classroom
