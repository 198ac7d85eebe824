#include "export/export.hpp"

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "os/files.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

namespace fs = std::filesystem;

void write_files(const fs::path& folder, const exported::Files& files) {
  os::make_folder(folder);
  try {
    for (const auto& [name, bytes] : files) {
      os::make_folder((folder / name).parent_path());
      os::write_file(folder / name, bytes);
    }
  } catch (const Error&) {
    // Half a package would pass for a whole one. Only what was written here goes.
    std::error_code ignored;
    for (const auto& file : files) fs::remove_all(folder / *fs::path(file.first).begin(), ignored);
    throw;
  }
}

ExitCode export_suite(const Call& call) {
  const std::string format(call.choice("format", {"oj", "numbered", "icpc"}));
  const bool icpc = format == "icpc";
  const std::uint64_t seed = call.seed().value_or(1);
  const fs::path folder = call.operands()[0];
  os::require_new_or_empty(folder);

  const exported::Files files = exported::files_of(call.game(), seed, format);
  write_files(folder, files);
  std::size_t tests = 0;
  for (const auto& file : files) tests += file.first.ends_with(".in") ? 1 : 0;
  print(call.say("export.wrote-" + format, tests,
                 text::printable(text::shell_word(folder.native()))) +
        "\n");

  const std::string name = fs::canonical(folder).filename();
  if (icpc && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    flush();
    complain(call.say("input.warning", call.say("export.folder-name", text::printable(name))));
  }
  return done;
}

}  // namespace

Command export_command() {
  return {"export",
          "DIR",
          {{"format", "oj|numbered|icpc"}, {"seed", "S"}},
          "cardgame export two-piles twopiles --format icpc",
          export_suite};
}

}  // namespace cardgame::cli
