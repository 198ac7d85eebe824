#include "cli/check_files.hpp"

#include <algorithm>

#include "cli/input.hpp"
#include "cli/terminal.hpp"
#include "languages/toolchain.hpp"
#include "os/files.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

namespace fs = std::filesystem;

// Hidden files and folders are left out, and so is the clutter of a zip made on macOS.
void add_files(const fs::path& folder, std::vector<fs::path>& files) {
  std::error_code fault;
  std::vector<fs::path> entries(fs::directory_iterator(folder, fault), {});
  if (fault) files.push_back(folder);  // to be reported when it is read
  std::sort(entries.begin(), entries.end());
  for (const fs::path& entry : entries) {
    if (entry.filename().native().starts_with('.') || entry.filename() == "__MACOSX") continue;
    if (fs::is_directory(fs::symlink_status(entry, fault))) {
      add_files(entry, files);
    } else {
      files.push_back(entry);
    }
  }
}

}  // namespace

std::vector<std::string> solution_files(const Call& call) {
  std::vector<std::string> solutions;
  for (const std::string& operand : call.operands()) {
    std::error_code fault;
    if (!fs::is_directory(operand, fault)) {
      solutions.push_back(operand);
      continue;
    }
    std::vector<fs::path> files;
    add_files(operand, files);
    const auto others =
        std::stable_partition(files.begin(), files.end(), [&](const fs::path& file) {
          return call.has("command") ||
                 languages::toolchain_for(file.extension().native()) != nullptr;
        });
    if (others == files.begin()) {
      throw text::error("check.no-solutions", text::printable(operand),
                        languages::known_extensions());
    }
    if (others != files.end()) {
      complain(call.say("check.skipped", files.end() - others, text::printable(others->native())));
    }
    solutions.insert(solutions.end(), files.begin(), others);
  }
  return solutions;
}

Deal own_deal(const Call& call, const std::string& path) {
  Deal deal = DealInput(call, path).read().deal;
  try {
    call.game().solver.validate(deal, Limits::judge);
  } catch (const DealError&) {
    complain(call.say("input.warning", call.say("check.past-limits", text::printable(path))));
  }
  return deal;
}

std::vector<Deal> own_deals(const Call& call) {
  const auto folder = call.text("tests");
  if (!folder) return {};
  std::vector<fs::path> files;
  add_files(*folder, files);
  std::vector<Deal> deals;
  for (const fs::path& file : files) {
    if (text::lowercase(file.extension().native()) != ".in") continue;
    os::require_plain_file(file);
    deals.push_back(own_deal(call, file));
  }
  if (deals.empty()) throw text::error("check.no-tests", text::printable(*folder));
  return deals;
}

std::string save_counterexample(const Game& game, const check::Run& run,
                                const std::string& solution, const fs::path& folder) {
  const std::string deal = plain_form(game.shape, run.deal);
  const std::string answer = std::to_string(run.expected) + "\n";
  const auto is_free_for = [](const std::string& path, const std::string& bytes) {
    std::error_code fault;
    return !fs::exists(fs::symlink_status(path, fault)) ||
           (fs::file_size(path, fault) == bytes.size() &&
            os::read_file(path, max_deal_mebibytes) == bytes);
  };
  os::make_folder(folder);
  for (int copy = 1;; ++copy) {
    const std::string name = (folder / fs::path(solution).filename()).native() +
                             (copy == 1 ? "" : "-" + std::to_string(copy));
    if (!is_free_for(name + ".in", deal) || !is_free_for(name + ".out", answer)) continue;
    os::write_file(name + ".in", deal);
    os::write_file(name + ".out", answer);
    return name + ".in";
  }
}

}  // namespace cardgame::cli
