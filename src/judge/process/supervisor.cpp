#include "judge/process/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>

#include "judge/process/descendants.hpp"
#include "judge/process/job.hpp"
#include "judge/process/spawn.hpp"

namespace cardgame::judge {
namespace {

constexpr int channel = STDIN_FILENO;
constexpr int sample_milliseconds = 5;
constexpr std::size_t kept_bytes = 4096;             // at each end of a stream
constexpr std::int64_t least_stack = 80 * mebibyte;  // Node is told that it has 64 MB

// Reads one of the child's streams, and keeps its two ends.
class Capture {
 public:
  Capture() { fcntl(pipe_.reading.get(), F_SETFL, O_NONBLOCK); }

  [[nodiscard]] int reading() const { return pipe_.reading.get(); }
  [[nodiscard]] int writing() const { return pipe_.writing.get(); }
  [[nodiscard]] std::int64_t size() const { return size_; }

  bool read_some() {
    std::array<char, 65536> piece;
    const ssize_t size = read(reading(), piece.data(), piece.size());
    if (size <= 0) return false;
    size_ += size;
    for (const char byte : std::span(piece.data(), size)) add(byte);
    if (kept_.size() > 2 * kept_bytes) {
      kept_.replace(kept_bytes, kept_.size() - 2 * kept_bytes, "\n...\n");
    }
    return true;
  }

  std::string finish() {
    while (read_some()) {
    }
    return std::move(kept_);
  }

 private:
  // A long run of blanks is cut short, so that it cannot push the answer out of what is kept.
  void add(char byte) {
    blanks_ = byte == ' ' || (byte >= '\t' && byte <= '\r') ? blanks_ + 1 : 0;
    if (blanks_ <= 200) kept_ += byte;
  }

  Pipe pipe_;
  std::string kept_;
  std::int64_t size_ = 0;
  std::int64_t blanks_ = 0;
};

// As far as the system allows: WSL may refuse a larger stack.
void set_limit(int resource, std::int64_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
  setrlimit(resource, &limit);
}

double seconds_of_reaped_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

// The solution may have put a link or a pipe there.
std::string read_answer() {
  const Descriptor file(open(answer_file, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  std::string answer(256, '\0');
  answer.resize(std::max<ssize_t>(0, read(file.get(), answer.data(), answer.size())));
  return answer;
}

class Watch {
 public:
  Watch(const Job& job, int child_signals) : job_(job), child_signals_(child_signals) {}

  Outcome run() {
    const Descriptor input(open(input_file, O_RDONLY | O_CLOEXEC));
    const Descriptor nothing(open("/dev/null", O_WRONLY | O_CLOEXEC));
    set_limit(RLIMIT_STACK, std::max(job_.memory, least_stack));
    child_ = spawn(
        job_.arguments,
        {input.get(), job_.discards_output ? nothing.get() : output_.writing(), errors_.writing()});
    if (child_ < 0) {
      outcome_.ending = Ending::not_started;
      outcome_.code = errno;
      return outcome_;
    }
    // In case this process is killed first.
    const rlim_t backstop = static_cast<rlim_t>(job_.seconds) + 3;
    const rlimit time_limit{backstop, backstop};
    prlimit(child_, RLIMIT_CPU, &time_limit, nullptr);

    std::optional<Ending> ending;
    while (!ending) ending = wait_a_moment();
    end_descendants(child_);
    outcome_.output = output_.finish();
    outcome_.errors = errors_.finish();
    outcome_.answer = read_answer();
    outcome_.seconds = std::max(outcome_.seconds, seconds_of_reaped_children() - seconds_before_);
    outcome_.ending = limit_passed().value_or(*ending);
    return outcome_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::optional<Ending> limit_passed() const {
    if (too_many_processes_) return Ending::processes;
    if (output_.size() > output_limit) return Ending::output;
    if (outcome_.memory > job_.memory) return Ending::memory;
    if (outcome_.seconds > job_.seconds) return Ending::time;
    return std::nullopt;
  }

  std::optional<Ending> wait_a_moment() {
    std::array<pollfd, 4> watched{{{channel, POLLIN, 0},
                                   {child_signals_, POLLIN, 0},
                                   {output_.reading(), POLLIN, 0},
                                   {errors_.reading(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), sample_milliseconds);
    if (watched[0].revents != 0) return Ending::wall_clock;  // the caller has gone
    if (watched[2].revents != 0) output_.read_some();
    if (watched[3].revents != 0) errors_.read_some();
    if (watched[1].revents != 0) {
      if (const auto ending = reap()) return ending;
    }
    const Clock::time_point now = Clock::now();
    if (now - sampled_ >= std::chrono::milliseconds(sample_milliseconds)) {
      sampled_ = now;
      const Usage usage = measure_descendants();
      outcome_.seconds = usage.seconds + seconds_of_reaped_children() - seconds_before_;
      outcome_.memory = std::max(outcome_.memory, usage.memory);
      outcome_.stack = std::max(outcome_.stack, usage.stack);
      too_many_processes_ = usage.processes > process_limit;
    }
    if (now - started_ > std::chrono::duration<double>(2 * job_.seconds + 1)) {
      return Ending::wall_clock;
    }
    return limit_passed();
  }

  std::optional<Ending> reap() {
    signalfd_siginfo ignored{};
    while (read(child_signals_, &ignored, sizeof ignored) > 0) {
    }
    int status = 0;
    rusage usage{};
    for (pid_t reaped = 0; (reaped = wait4(-1, &status, WNOHANG, &usage)) > 0;) {
      if (reaped != child_) continue;
      outcome_.memory = std::max<std::int64_t>(outcome_.memory, usage.ru_maxrss * 1024);
      outcome_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
      return WIFEXITED(status) ? Ending::exited : Ending::signalled;
    }
    return std::nullopt;
  }

  const Job& job_;
  int child_signals_;
  pid_t child_ = -1;
  Capture output_;
  Capture errors_;
  Outcome outcome_;
  bool too_many_processes_ = false;
  double seconds_before_ = seconds_of_reaped_children();
  Clock::time_point started_ = Clock::now();
  Clock::time_point sampled_ = started_;
};

}  // namespace

void supervise(const fs::path& folder) {
  // The folder is about to be emptied, so it had better be one that was made for this.
  if (!fs::is_empty(folder)) throw text::error("export.not-empty", folder.native());
  fs::current_path(folder);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_DUMPABLE, 0);  // a solution cannot trace this process or open its socket
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  const Descriptor child_signals(signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC));
  if (child_signals.get() < 0) fail_system("signalfd");
  set_limit(RLIMIT_CORE, 0);
  // The kernel's own cap on tasks, behind the sampled one. Root is exempt from it.
  if (getpid() == 1) set_limit(RLIMIT_NPROC, 2048);

  while (const std::optional<Job> job = receive_job(channel)) {
    set_limit(RLIMIT_FSIZE, job->file_size);
    for (const auto& [name, bytes] : job->files) write_file(name, bytes);
    const bool delivered = send(channel, Watch(*job, child_signals.get()).run());
    empty_folder(folder);
    if (!delivered) break;
  }
}

}  // namespace cardgame::judge
