#include "cli/check_files.hpp"

#include <algorithm>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "classroom/roster.hpp"
#include "classroom/seal.hpp"
#include "cli/input.hpp"
#include "cli/terminal.hpp"
#include "os/files.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

namespace fs = std::filesystem;

// Empty if it cannot be read.
std::string start_of(const fs::path& file) {
  std::string start(classroom::page_start_size, '\0');
  try {
    os::require_plain_file(file);
    start.resize(os::open_source(file)(start));
    return start;
  } catch (const Error&) {
    return "";
  }
}

// Below `linked_levels`, a link to a folder is not followed: it might lead in a circle.
classroom::Listed listed(const fs::path& path, int linked_levels,
                         const std::vector<fs::path>& own_folders) {
  std::error_code fault;
  const auto status = linked_levels > 0 ? fs::status(path, fault) : fs::symlink_status(path, fault);
  classroom::Listed found{path, fs::is_directory(status)};
  if (!found.is_folder) {
    if (classroom::may_be_page(found.path)) found.start = start_of(path);
    return found;
  }
  found.is_hosts_own = std::any_of(own_folders.begin(), own_folders.end(), [&](const auto& own) {
    return fs::equivalent(own, path, fault);
  });
  const std::vector<fs::path> entries(fs::directory_iterator(path, fault), {});
  if (fault) {
    found.fault = text::error("system.cannot-read", classroom::shown_name(found.path),
                              os::reason_for(fault.value()));
  }
  for (const fs::path& entry : entries) {
    if (!classroom::is_clutter(entry.filename().native(), fs::is_directory(entry, fault)))
      found.inside.push_back(listed(entry, linked_levels - 1, own_folders));
  }
  return found;
}

void add_files(const classroom::Listed& folder, std::vector<fs::path>& files) {
  for (const classroom::Listed& entry : folder.inside) {
    if (!entry.is_folder) files.emplace_back(entry.path);
    add_files(entry, files);
  }
}

}  // namespace

std::vector<classroom::Student> students_of(const Call& call) {
  std::vector<fs::path> own_folders;
  for (const char* option : {"feedback", "save"}) {
    if (const auto folder = call.text(option)) own_folders.emplace_back(*folder);
  }
  std::vector<classroom::Listed> chosen;
  for (const std::string& operand : call.operands()) {
    // In a class's folder, a student's may be a link too.
    classroom::Listed& one =
        chosen.emplace_back(listed(operand, call.operands().size() == 1 ? 2 : 1, own_folders));
    std::error_code fault;
    if (one.is_folder || fs::exists(operand, fault)) continue;
    one.fault = text::error("system.cannot-read", classroom::shown_name(operand),
                            os::reason_for(fault ? fault.value() : ENOENT));
  }
  classroom::Roster roster = classroom::make_roster(chosen, call.has("command"));
  if (!roster.left_out.empty()) {
    complain(call.say("check.skipped", roster.left_out.size(),
                      classroom::shown_name(roster.left_out[0])));
  }
  return std::move(roster.students);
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
  add_files(listed(*folder, 1, {}), files);
  std::sort(files.begin(), files.end());
  std::vector<Deal> deals;
  for (const fs::path& file : files) {
    if (text::lowercase(file.extension().native()) != ".in") continue;
    os::require_plain_file(file);
    deals.push_back(own_deal(call, file));
  }
  if (deals.empty()) throw text::error("check.no-tests", text::printable(*folder));
  return deals;
}

std::string save_counterexample(const Game& game, const check::Run& run, const std::string& label,
                                const fs::path& folder) {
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
    const std::string name =
        (folder / label).native() + (copy == 1 ? "" : "-" + std::to_string(copy));
    if (!is_free_for(name + ".in", deal) || !is_free_for(name + ".out", answer)) continue;
    os::write_file(name + ".in", deal);
    os::write_file(name + ".out", answer);
    return name + ".in";
  }
}

}  // namespace cardgame::cli
