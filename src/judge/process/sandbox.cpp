#include "judge/process/sandbox.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "judge/process/supervisor.hpp"
#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

constexpr std::int64_t scratch_size = 256 * mebibyte;

void append(Arguments& arguments, const Arguments& more) {
  arguments.insert(arguments.end(), more.begin(), more.end());
}

void show(Arguments& arguments, const fs::path& path) {
  append(arguments, {"--ro-bind-try", path, path});
}

// Only the folders that an installation has, because a prefix may be a home folder.
void show_prefix(Arguments& arguments, const fs::path& prefix) {
  for (const char* folder : {"bin", "lib", "lib32", "lib64", "libexec", "include", "conf"}) {
    show(arguments, prefix / folder);
  }
}

void show_tool(Arguments& arguments, const fs::path& tool) {
  const fs::path prefix = tool.parent_path().parent_path();
  if (prefix == "/" || prefix == "/usr" || prefix == "/usr/local" ||
      tool.native().starts_with("/usr/lib/")) {
    if (tool.parent_path().filename() == "bin") return;
  }
  if (tool.parent_path().filename() == "bin") return show_prefix(arguments, prefix);
  show(arguments, tool);
}

Arguments isolation(const Sandbox& sandbox) {
  Arguments arguments{sandbox.bubblewrap, "--unshare-all", "--die-with-parent",
                      "--as-pid-1",       "--cap-drop",    "ALL"};
  for (const char* prefix : {"/", "/usr", "/usr/local"}) show_prefix(arguments, prefix);
  for (const char* path : {"/usr/share", "/etc/alternatives", "/etc/ld.so.cache"}) {
    show(arguments, path);
  }
  std::error_code fault;
  for (const auto& entry : fs::directory_iterator("/etc", fault)) {
    if (entry.path().filename().native().starts_with("java")) show(arguments, entry.path());
  }
  // Root's user id may write to /proc/sys even with no capabilities.
  append(arguments, {"--proc", "/proc", "--remount-ro", "/proc"});
  append(arguments, {"--dev", "/dev", "--remount-ro", "/dev"});
  if (sandbox.sizes_tmpfs) append(arguments, {"--size", std::to_string(scratch_size)});
  append(arguments, {"--tmpfs", "/scratch"});
  return arguments;
}

// Nothing of the caller's environment but its PATH.
Arguments clean_environment(const std::string& scratch) {
  return {"/usr/bin/env",
          "-i",
          "PATH=" + environment_value("PATH") + ":/usr/bin:/bin",
          "HOME=" + scratch,
          "TMPDIR=" + scratch,
          "LC_ALL=C.UTF-8",
          "PYTHONHASHSEED=0"};
}

}  // namespace

Sandbox Sandbox::probe() {
  Sandbox sandbox{find_program("bwrap")};
  if (sandbox.bubblewrap.empty()) throw MachineError(text::error("check.no-bubblewrap"));
  sandbox.sizes_tmpfs =
      run_tool({sandbox.bubblewrap, "--help"}).output.find("--size") != std::string::npos;
  Arguments trial = isolation(sandbox);
  append(trial, {"/usr/bin/env", "-i", "/bin/true"});
  const ToolResult result = run_tool(trial);
  if (result.succeeded) return sandbox;
  throw MachineError(
      text::error("check.bubblewrap-fails", text::printable(text::trim(result.output), 200)));
}

Box::Box(Sandbox sandbox, std::vector<fs::path> tools)
    : sandbox_(std::move(sandbox)), tools_(std::move(tools)) {
  make_folder(outside());
}

fs::path Box::outside(const fs::path& name) const { return folder_.path() / "box" / name; }

std::string Box::inside(const fs::path& name) const {
  return sandbox_.bubblewrap.empty() ? outside(name) : "/box" / name;
}

Arguments Box::supervisor_command(bool writable) const {
  std::string self = fs::read_symlink("/proc/self/exe");
  std::string scratch = folder_.path() / std::to_string(++scratch_folders_);
  Arguments arguments;
  if (sandbox_.bubblewrap.empty()) {
    make_folder(scratch);
  } else {
    arguments = isolation(sandbox_);
    // /tmp is the scratch folder too, unless a tool has to be shown below it.
    const auto in_tmp = [](const fs::path& tool) { return tool.native().starts_with("/tmp/"); };
    if (std::none_of(tools_.begin(), tools_.end(), in_tmp)) {
      append(arguments, {"--symlink", "scratch", "/tmp"});
    }
    for (const fs::path& tool : tools_) show_tool(arguments, tool);
    append(arguments, {writable ? "--bind" : "--ro-bind", outside(), "/box"});
    append(arguments, {"--ro-bind", self, "/supervisor", "--remount-ro", "/"});
    self = "/supervisor";
    scratch = "/scratch";
  }
  append(arguments, clean_environment(scratch));
  append(arguments, {self, supervisor_flag, scratch});
  return arguments;
}

Worker::Worker(const Box& box, bool writable) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    fail_system("socketpair");
  channel_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  Pipe pipe;
  process_ = spawn(box.supervisor_command(writable),
                   {far_end.get(), pipe.writing.get(), pipe.writing.get()});
  if (process_ < 0) fail_system("posix_spawn");
  complaints_ = std::move(pipe.reading);
  fcntl(complaints_.get(), F_SETFL, O_NONBLOCK);
}

Worker::~Worker() {
  channel_ = Descriptor();
  waitpid(process_, nullptr, 0);
}

Outcome Worker::run(const Job& job) {
  if (send(channel_.get(), job)) {
    std::array<pollfd, 2> watched{
        {{channel_.get(), POLLIN, 0}, {interrupt_descriptor(), POLLIN, 0}}};
    while (poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {
    }
    if (watched[1].revents != 0) throw Interrupted();
    if (auto outcome = receive_outcome(channel_.get())) return std::move(*outcome);
  }
  std::string complaint(400, '\0');
  complaint.resize(
      std::max<ssize_t>(0, read(complaints_.get(), complaint.data(), complaint.size())));
  throw MachineError(text::error("check.supervisor-lost", text::printable(text::trim(complaint))));
}

}  // namespace cardgame::judge
