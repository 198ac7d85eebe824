// The deals that `check` reads from files and writes to them.
#include <algorithm>

#include "classroom/file_kinds.hpp"
#include "cli/check.hpp"
#include "cli/input.hpp"
#include "cli/terminal.hpp"
#include "games/coach/problems.hpp"
#include "judge/job.hpp"
#include "os/files.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

namespace fs = std::filesystem;

void add_files(const fs::path& folder, std::vector<fs::path>& files) {
  std::error_code fault;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, fault)) {
    const bool is_folder = fs::is_directory(entry.symlink_status(fault));
    if (classroom::is_clutter(entry.path().filename().native(), is_folder)) continue;
    if (is_folder) {
      add_files(entry, files);
    } else {
      files.push_back(entry);
    }
  }
}

}  // namespace

Case own_deal(const Call& call, const std::string& path) {
  const Deal deal = DealInput(call, path).read().deal;
  try {  // before it is solved, which for such a deal may take a minute
    call.game().solver.validate(deal, Limits::judge);
  } catch (const DealError&) {
    complain(call.say("input.warning", call.say("check.past-limits", text::printable(path))));
  }
  return case_of(call.game(), deal);
}

std::pair<std::string, std::string> own_input(const std::string& path) {
  const bool has_blank = path.find_first_of(" \t\n") != path.npos;
  const bool names_a_file =
      path == "-" || os::is_there(path) ||
      text::is_among(text::lowercase(fs::path(path).extension().native()), {".in", ".txt"}) ||
      (!has_blank && text::contains(path, "/"));
  if (!names_a_file) {
    std::string words = text::decode(path);
    text::replace_all(words, "\\n", "\n");  // as a class's table shows it
    return {words, "--deal"};
  }
  return {text::decode(os::read_file(path, judge::most_text_mebibytes)), text::printable(path)};
}

std::vector<std::string> own_test_files(const Call& call) {
  const auto folder = call.text("tests");
  if (!folder) return {};
  std::vector<fs::path> files;
  add_files(*folder, files);
  std::sort(files.begin(), files.end());
  std::vector<std::string> deals;
  for (const fs::path& file : files) {
    if (text::lowercase(file.extension().native()) != ".in") continue;
    os::require_plain_file(file);
    deals.push_back(file);
  }
  if (deals.empty()) throw text::error("check.no-tests", text::printable(*folder));
  return deals;
}

std::string save_counterexample(const Case& test, const std::string& label,
                                const fs::path& folder) {
  const std::string& deal = test.input;
  const std::string answer = test.expected + (test.expected.ends_with('\n') ? "" : "\n");
  const auto is_free_for = [](const std::string& path, const std::string& bytes) {
    std::error_code fault;
    return !os::is_there(path) || (fs::file_size(path, fault) == bytes.size() &&
                                   os::read_file(path, max_deal_mebibytes) == bytes);
  };
  os::make_folder(folder);
  for (int copy = 1;; ++copy) {
    const std::string name =
        (folder / label).native() + (copy == 1 ? "" : "-" + std::to_string(copy));
    // A folder, or --tests, would take a .in file for a sure test.
    std::string input = name + (test.is_guessed ? ".guess.txt" : ".in");
    if (!is_free_for(input, deal) || !is_free_for(name + ".out", answer)) continue;
    os::write_file(input, deal);
    if (!test.is_guessed) os::write_file(name + ".out", answer);
    return input;
  }
}

}  // namespace cardgame::cli
