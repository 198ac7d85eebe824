#include "cli/check_files.hpp"

#include <algorithm>

#include "cli/checked.hpp"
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

// The clutter of a zip made on macOS counts as hidden.
bool is_hidden(const fs::path& entry) {
  return entry.filename().native().starts_with('.') || entry.filename() == "__MACOSX";
}

// What tools generate or download is no part of a solution.
bool is_generated(const fs::path& folder) {
  const std::string name = folder.filename();
  return name == "node_modules" || name == "__pycache__" || name == "CMakeFiles" ||
         name == "site-packages" || name == "venv" || name.starts_with("cmake-build-");
}

std::vector<fs::path> visible_entries(const fs::path& folder, std::error_code& fault) {
  std::vector<fs::path> entries(fs::directory_iterator(folder, fault), {});
  std::erase_if(entries, is_hidden);
  std::sort(entries.begin(), entries.end());
  return entries;
}

void add_files(const fs::path& folder, std::vector<fs::path>& files) {
  std::error_code fault;
  const std::vector<fs::path> entries = visible_entries(folder, fault);
  if (fault) files.push_back(folder);  // to be reported when it is read
  for (const fs::path& entry : entries) {
    if (fs::is_directory(fs::symlink_status(entry, fault))) {
      if (!is_generated(entry)) add_files(entry, files);
    } else {
      files.push_back(entry);
    }
  }
}

// For what looks like a solution that was handed in wrongly.
std::optional<Error> how_to_hand_in(const fs::path& file) {
  const std::string name = shown_name(file.filename());
  const std::string extension = text::lowercase(file.extension().native());
  if (extension == ".txt" &&
      languages::toolchain_for(file.stem().extension().native()) != nullptr) {
    return text::error("class.text-file", name);
  }
  for (const char* packed : {".zip", ".7z", ".rar", ".gz", ".egg", ".alz"}) {
    if (extension == packed) return text::error("class.archive", name);
  }
  return std::nullopt;
}

Error why_no_source(const std::vector<fs::path>& files) {
  if (files.empty()) return Error("class.empty");
  for (const fs::path& file : files) {
    if (const auto advice = how_to_hand_in(file)) return *advice;
  }
  return text::error("class.other-language", shown_name(files[0].filename()),
                     languages::known_extensions());
}

class Collector {
 public:
  explicit Collector(const Call& call) : call_(call) {}

  // One folder may be a class, with a folder for each student. Several are each a student's.
  std::vector<HandedIn> collect() {
    for (const std::string& operand : call_.operands()) {
      std::error_code fault;
      if (!fs::is_directory(operand, fault)) {
        found_.push_back({operand});
      } else if (call_.operands().size() > 1) {
        add_student(operand);
      } else {
        add_class(operand);
      }
    }
    if (!strays_.empty())
      complain(call_.say("check.skipped", strays_.size(), shown_name(strays_[0])));
    return found_;
  }

 private:
  [[nodiscard]] bool is_source(const fs::path& file) const {
    return call_.has("command") || languages::toolchain_for(file.extension().native()) != nullptr;
  }

  void add_class(const fs::path& folder) {
    std::error_code fault;
    for (const fs::path& entry : visible_entries(folder, fault)) {
      if (fs::is_directory(entry, fault)) {
        if (!is_generated(entry)) add_student(entry);
      } else if (is_source(entry)) {
        found_.push_back({entry});
      } else if (const auto advice = how_to_hand_in(entry)) {
        found_.push_back({entry, advice});
      } else {
        strays_.push_back(entry);
      }
    }
    if (found_.empty())
      throw text::error("check.no-solutions", shown_name(folder), languages::known_extensions());
  }

  void add_student(const fs::path& folder) {
    std::vector<fs::path> files;
    add_files(folder, files);
    const auto others = std::stable_partition(
        files.begin(), files.end(), [&](const fs::path& file) { return is_source(file); });
    if (others == files.begin()) return found_.push_back({folder, why_no_source(files)});
    for (auto file = files.begin(); file != others; ++file) found_.push_back({*file});
    strays_.insert(strays_.end(), others, files.end());
  }

  const Call& call_;
  std::vector<HandedIn> found_;
  std::vector<fs::path> strays_;
};

}  // namespace

std::vector<HandedIn> solution_files(const Call& call) { return Collector(call).collect(); }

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
