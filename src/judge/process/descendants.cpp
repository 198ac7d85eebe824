#include "judge/process/descendants.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "judge/process/job.hpp"
#include "judge/process/system.hpp"

namespace cardgame::judge {
namespace {

// Empty if the process has gone.
std::string read_proc(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text(4096, '\0');
  text.resize(std::max<ssize_t>(0, read(file.get(), text.data(), text.size())));
  return text;
}

fs::path folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

void add_children(pid_t parent, std::vector<pid_t>& processes) {
  std::error_code fault;
  for (fs::directory_iterator thread(folder_of(parent) / "task", fault), end;
       !fault && thread != end; thread.increment(fault)) {
    std::string list = read_proc(thread->path() / "children");
    for (char* rest = list.data(); const long child = std::strtol(rest, &rest, 10);) {
      processes.push_back(static_cast<pid_t>(child));
    }
  }
}

std::int64_t bytes_after(const std::string& status, std::string_view key) {
  const std::size_t at = status.find(key);
  return at == std::string::npos ? 0 : 1024 * std::strtoll(&status[at + key.size()], nullptr, 10);
}

// Its own time and that of the children that it has reaped: fields 14 to 17.
double seconds_in(std::string stat) {
  std::size_t at = stat.rfind(')');
  for (int field = 2; field < 14 && at != std::string::npos; ++field) at = stat.find(' ', at + 1);
  if (at == std::string::npos) return 0;
  char* rest = &stat[at];
  double ticks = 0;
  for (int field = 14; field <= 17; ++field) ticks += std::strtod(rest, &rest);
  return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

}  // namespace

Usage measure_descendants() {
  std::vector<pid_t> processes;
  add_children(getpid(), processes);
  Usage usage;
  while (usage.processes < processes.size() && usage.processes <= process_limit) {
    const pid_t process = processes[usage.processes++];
    const std::string status = read_proc(folder_of(process) / "status");
    usage.memory += bytes_after(status, "\nVmRSS:") + bytes_after(status, "\nVmSwap:");
    usage.stack = std::max(usage.stack, bytes_after(status, "\nVmStk:"));
    usage.seconds += seconds_in(read_proc(folder_of(process) / "stat"));
    add_children(process, processes);
  }
  return usage;
}

void end_descendants(pid_t leader) {
  kill(-leader, SIGKILL);
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    // The first process of a sandbox can signal everything else in it at once, and nothing outside.
    if (getpid() == 1) kill(-1, SIGKILL);
    std::vector<pid_t> children;
    add_children(getpid(), children);
    for (const pid_t child : children) kill(child, SIGKILL);
    usleep(200);
  }
}

}  // namespace cardgame::judge
