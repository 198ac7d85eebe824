#include "run/descendants.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "os/files.hpp"
#include "run/channel.hpp"

namespace cardgame::run {
namespace {

namespace fs = std::filesystem;

// Empty if the process has gone.
std::string read_proc(const fs::path& path) {
  return os::read_once(os::Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).get(), 4096);
}

fs::path folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

std::vector<fs::path> threads_of(pid_t process) {
  std::vector<fs::path> threads;
  std::error_code fault;
  for (fs::directory_iterator thread(folder_of(process) / "task", fault), end;
       !fault && thread != end; thread.increment(fault)) {
    threads.push_back(thread->path());
  }
  return threads;
}

void add_children(const std::vector<fs::path>& threads, std::vector<pid_t>& processes) {
  for (const fs::path& thread : threads) {
    std::string list = read_proc(thread / "children");
    for (char* rest = list.data(); const long child = std::strtol(rest, &rest, 10);) {
      processes.push_back(static_cast<pid_t>(child));
    }
  }
}

bool is_busy(const fs::path& thread) {
  const std::string stat = read_proc(thread / "stat");
  const std::size_t state = stat.rfind(") ");
  return state != std::string::npos && (stat[state + 2] == 'R' || stat[state + 2] == 'D');
}

std::int64_t number_after(const std::string& status, std::string_view key) {
  const std::size_t at = status.find(key);
  return at == std::string::npos ? 0 : std::strtoll(&status[at + key.size()], nullptr, 10);
}

std::int64_t bytes_after(const std::string& status, std::string_view key) {
  return 1024 * number_after(status, key);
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

bool kernel_lists_children() { return access("/proc/thread-self/children", R_OK) == 0; }

bool is_descendant(pid_t process) {
  while (process > 1) {
    process = static_cast<pid_t>(number_after(read_proc(folder_of(process) / "status"), "\nPPid:"));
    if (process == getpid()) return true;
  }
  return false;
}

Usage measure_descendants(pid_t leader) {
  std::vector<pid_t> processes;
  add_children(threads_of(getpid()), processes);
  if (processes.empty()) processes.push_back(leader);
  Usage usage;
  while (usage.processes < processes.size() && usage.processes <= process_limit) {
    const pid_t process = processes[usage.processes++];
    const std::string status = read_proc(folder_of(process) / "status");
    usage.memory += bytes_after(status, "\nVmRSS:") + bytes_after(status, "\nVmSwap:");
    usage.stack = std::max(usage.stack, bytes_after(status, "\nVmStk:"));
    usage.seconds += seconds_in(read_proc(folder_of(process) / "stat"));
    const std::vector<fs::path> threads = threads_of(process);
    usage.is_busy = usage.is_busy || std::any_of(threads.begin(), threads.end(), is_busy);
    add_children(threads, processes);
  }
  return usage;
}

// A thread's stack lies just above a few pages that guard it.
std::int64_t largest_thread_stack(pid_t process) {
  constexpr unsigned long most_guard_bytes = 64 << 10;
  std::ifstream mappings(folder_of(process) / "smaps");
  std::int64_t largest = 0;
  unsigned long end_of_guard = 0;
  bool is_stack = false;
  for (std::string line; std::getline(mappings, line);) {
    unsigned long start = 0;
    unsigned long end = 0;
    char readable = 0;
    if (std::sscanf(line.c_str(), "%lx-%lx %c", &start, &end, &readable) == 3) {
      is_stack = start == end_of_guard;
      end_of_guard = readable == '-' && end - start <= most_guard_bytes ? end : 0;
    } else if (is_stack && line.starts_with("Rss:")) {
      largest = std::max(largest, bytes_after(line, "Rss:"));
    }
  }
  return largest;
}

void end_descendants(pid_t leader) {
  kill(-leader, SIGKILL);
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    // The first process of a sandbox can signal everything else in it at once, and nothing outside.
    if (getpid() == 1) kill(-1, SIGKILL);
    std::vector<pid_t> children;
    add_children(threads_of(getpid()), children);
    for (const pid_t child : children) kill(child, SIGKILL);
    usleep(200);
  }
}

}  // namespace cardgame::run
