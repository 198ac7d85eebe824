#include "run/supervisor.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>

#include "run/freeze_watch.hpp"
#include "run/job_files.hpp"
#include "run/resident.hpp"
#include "run/streams.hpp"

namespace cardgame::run {
namespace {

namespace fs = std::filesystem;

constexpr int channel = STDIN_FILENO;
constexpr int most_frozen_runs = 5;  // in a row; then the machine is too busy to judge

// As far as the system allows: WSL may refuse a larger stack.
void set_limit(int resource, std::int64_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
  setrlimit(resource, &limit);
}

// One that the user's shell has set.
const char* low_limit(const Job& job) {
  const auto is_below = [](int resource, std::int64_t needed) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur < static_cast<rlim_t>(needed);
  };
  return is_below(RLIMIT_AS, 2 * job.memory)  ? "-v"
         : is_below(RLIMIT_STACK, job.memory) ? "-s"
                                              : "";
}

double seconds_of_reaped_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

// A child starts with this process's peak as its own, and a large input or output raises that. Up
// to there, only the samples tell.
std::int64_t peak_memory_in(const rusage& child) {
  constexpr std::int64_t usual_start = 4 * mebibyte;
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  const std::int64_t peak = child.ru_maxrss * 1024;
  return peak > own.ru_maxrss * 1024 + mebibyte ? peak : std::min(peak, usual_start);
}

class RunningJob {
 public:
  RunningJob(const Job& job, int child_signals) : job_(job), child_signals_(child_signals) {}

  // Nothing if it was frozen on the way.
  std::optional<JobResult> run(int input, const Confinement& confinement) {
    const os::Descriptor nothing(open("/dev/null", O_WRONLY | O_CLOEXEC));
    child_ =
        confinement.spawn(job_.arguments,
                          {input, job_.discards_output ? nothing.get() : streams_.output.writing(),
                           streams_.errors.writing()},
                          job_.environment);
    if (child_ < 0) {
      result_.ending = Ending::not_started;
      result_.code = errno;
      return result_;
    }
    // In case this process is killed first.
    const rlim_t backstop = static_cast<rlim_t>(job_.seconds) + 3;
    const rlimit time_limit{backstop, backstop};
    prlimit(child_, RLIMIT_CPU, &time_limit, nullptr);

    std::optional<Ending> ending;
    while (!ending) {
      ending = wait_a_moment();
      if (!watch_.has_been_frozen()) continue;
      end_descendants(child_);
      return std::nullopt;
    }
    if (ending == Ending::memory)
      result_.stack = std::max(result_.stack, largest_thread_stack(child_));
    end_descendants(child_);
    streams_.finish(result_);
    result_.seconds = std::max(result_.seconds, seconds_of_reaped_children() - seconds_before_);
    result_.ending = limit_passed().value_or(*ending);
    return result_;
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  [[nodiscard]] std::optional<Ending> limit_passed() const {
    if (too_many_processes_) return Ending::processes;
    if (streams_.output.size() > job_.output_size) return Ending::output;
    if (result_.memory > job_.memory) return Ending::memory;
    if (result_.seconds > job_.seconds) return Ending::time;
    return std::nullopt;
  }

  std::optional<Ending> wait_a_moment() {
    const Streams::Moment moment = streams_.wait(channel, child_signals_);
    if (moment.caller_has_gone) return Ending::idle;
    if (moment.has_news) {
      if (const auto ending = reap()) return ending;
    }
    if (moment.since_last_sample > 0) {
      const Usage usage = measure_descendants(child_);
      result_.seconds = usage.seconds + seconds_of_reaped_children() - seconds_before_;
      result_.memory = std::max(result_.memory, usage.memory);
      result_.stack = std::max(result_.stack, usage.stack);
      too_many_processes_ = usage.processes > process_limit;
      // A long gap means that this process was starved too, and says nothing of the child.
      if (!usage.is_busy) idle_seconds_ += std::min(moment.since_last_sample, 0.02);
    }
    // Time spent waiting for the processor is the machine's, and does not count.
    const double patience = 2 * job_.seconds + 1;
    if (idle_seconds_ + result_.seconds > patience) return Ending::idle;
    if (Clock::now() - started_ > Seconds(60 + 20 * patience)) return Ending::starved;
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
      result_.memory = std::max(result_.memory, peak_memory_in(usage));
      result_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
      if (WIFEXITED(status)) return Ending::exited;
      const char* name = sigabbrev_np(result_.code);
      result_.reason = name != nullptr ? name : std::to_string(result_.code);
      return Ending::signalled;
    }
    return std::nullopt;
  }

  const Job& job_;
  int child_signals_;
  pid_t child_ = -1;
  Streams streams_{job_};
  JobResult result_;
  bool too_many_processes_ = false;
  double idle_seconds_ = 0;
  double seconds_before_ = seconds_of_reaped_children();
  Clock::time_point started_ = Clock::now();
  FreezeWatch watch_;
};

// It starts over if it was frozen.
JobResult run_cold(const Job& job, const Confinement& confinement, int child_signals) {
  for (int runs = 0; runs < most_frozen_runs; ++runs) {
    const JobFiles files(job);
    if (auto result = RunningJob(job, child_signals).run(files.input(), confinement)) {
      files.add_what_is_left(*result);
      return std::move(*result);
    }
    os::empty_folder(fs::current_path());
  }
  return {.ending = Ending::starved};
}

JobResult run_warm(const Job& job, Resident& resident) {
  const JobFiles files(job);
  JobResult result = resident.run(job, channel);
  files.add_what_is_left(result);
  return result;
}

}  // namespace

void supervise(const fs::path& folder, const Grant& grant) {
  // The folder is about to be emptied, so it had better be one that was made for this.
  os::require_new_or_empty(folder);
  fs::current_path(folder);
  unsetenv("LD_LIBRARY_PATH");  // that was for this program's own libraries
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_DUMPABLE, 0);  // a solution cannot trace this process or open its socket
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  const os::Descriptor child_signals(signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC));
  if (child_signals.get() < 0) os::fail_system("signalfd");
  set_limit(RLIMIT_CORE, 0);
  // The kernel's own cap on tasks, behind the sampled one. Root is exempt from it.
  if (getpid() == 1) set_limit(RLIMIT_NPROC, 2048);

  const Confinement confinement(grant);  // after the mask, which its thread must inherit
  Resident resident(confinement);
  while (const std::optional<Job> job = receive_job(channel)) {
    set_limit(RLIMIT_FSIZE, job->file_size);
    set_limit(RLIMIT_STACK, job->stack);
    JobResult result =
        job->is_warm ? run_warm(*job, resident) : run_cold(*job, confinement, child_signals.get());
    result.low_limit = low_limit(*job);
    const bool delivered = send(channel, result);
    os::empty_folder(folder);
    if (!delivered) break;
  }
}

}  // namespace cardgame::run
