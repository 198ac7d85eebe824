#include "folder/examples/draft.hpp"

#include <fcntl.h>

#include "cli/command.hpp"
#include "cli/folder_on_disk.hpp"
#include "cli/terminal.hpp"
#include "folder/layouts.hpp"
#include "os/files.hpp"

namespace cardgame::cli {
namespace {

ExitCode write_draft(const Call& call) {
  const FolderOnDisk files(*call.folder());
  const std::optional<std::string> table = folder::table_in(files);
  if (!table) throw text::error("draft.no-table", files.shown(""), folder::examples_file);
  const std::string generator =
      folder::draft(folder::read_examples(files.text(*table), files.shown(*table)), call.say);
  const std::string shown = files.shown(folder::draft_file);
  const auto path = std::filesystem::path(*call.folder()) / folder::draft_file;
  const os::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file.get() < 0 && errno == EEXIST) throw text::error("draft.is-there", shown);
  if (file.get() < 0 || !os::write_all(file.get(), generator)) {
    const std::string reason = os::reason_for(errno);
    if (file.get() >= 0) unlink(path.c_str());  // a part of it would be taken for a generator
    throw text::error("system.cannot-write", shown, reason);
  }
  print(call.say("draft.written", shown) + "\n");
  return done;
}

}  // namespace

Command draft_command() {
  return {"draft", "", {}, "cardgame draft my-problem", write_draft, Command::Takes::folder};
}

}  // namespace cardgame::cli
