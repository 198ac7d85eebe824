// The deals that `check` reads from files and writes to them.
#include <algorithm>

#include "classroom/file_kinds.hpp"
#include "cli/check.hpp"
#include "cli/input.hpp"
#include "cli/terminal.hpp"
#include "games/coach/problems.hpp"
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
  Deal deal = DealInput(call, path).read().deal;
  try {
    call.game().solver.validate(deal, Limits::judge);
  } catch (const DealError&) {
    complain(call.say("input.warning", call.say("check.past-limits", text::printable(path))));
  }
  return case_of(call.game(), deal);
}

Cases own_deals(const Call& call) {
  const auto folder = call.text("tests");
  if (!folder) return {};
  std::vector<fs::path> files;
  add_files(*folder, files);
  std::sort(files.begin(), files.end());
  Cases deals;
  for (const fs::path& file : files) {
    if (text::lowercase(file.extension().native()) != ".in") continue;
    os::require_plain_file(file);
    deals.push_back(own_deal(call, file));
  }
  if (deals.empty()) throw text::error("check.no-tests", text::printable(*folder));
  return deals;
}

std::string save_counterexample(const Case& test, const std::string& label,
                                const fs::path& folder) {
  const std::string& deal = test.input;
  const std::string answer = test.expected + "\n";
  const auto is_free_for = [](const std::string& path, const std::string& bytes) {
    std::error_code fault;
    return !os::is_there(path) || (fs::file_size(path, fault) == bytes.size() &&
                                   os::read_file(path, max_deal_mebibytes) == bytes);
  };
  os::make_folder(folder);
  for (int copy = 1;; ++copy) {
    const std::string name =
        (folder / label).native() + (copy == 1 ? "" : "-" + std::to_string(copy));
    if (!is_free_for(name + ".in", deal) || !is_free_for(name + ".out", answer)) continue;
    os::write_file(name + ".in", deal);
    os::write_file(name + ".out", answer);
    return name + ".in";
  }
}

}  // namespace cardgame::cli
