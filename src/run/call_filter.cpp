#include "run/call_filter.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <cerrno>
#include <map>
#include <memory>
#include <vector>

#include "text/strings.hpp"

namespace cardgame::run {
namespace {

// Left out on purpose: sockets, System V IPC, message queues and keys, which reach other processes
// or outlast the job; owners, attributes, truncate and openat2, which Landlock does not guard in
// every version; watching files; tracing; io_uring; namespaces; fallocate, which can fill a disk.
constexpr const char* harmless_calls =
    // Descriptors.
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile "
    "splice "
    "tee copy_file_range close close_range dup dup2 dup3 pipe pipe2 flock fsync fdatasync "
    "ftruncate fadvise64 readahead getdents getdents64 memfd_create eventfd eventfd2 poll ppoll "
    "select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 "
    "sendto sendmsg recvfrom recvmsg shutdown getsockname getpeername getsockopt setsockopt "
    // Paths, which Landlock guards or which are only looked at.
    "creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink "
    "symlinkat execve execveat stat lstat fstat newfstatat statx statfs fstatfs access faccessat "
    "faccessat2 readlink readlinkat getcwd chdir fchdir umask "
    // Memory.
    "brk mmap munmap mremap mprotect madvise msync mlock munlock membarrier get_mempolicy "
    "pkey_alloc pkey_free pkey_mprotect map_shadow_stack riscv_flush_icache "
    // The process itself and its threads.
    "fork vfork wait4 waitid exit exit_group futex futex_waitv set_robust_list set_tid_address "
    "rseq arch_prctl prctl personality getpid getppid gettid getpgid getpgrp getsid getuid geteuid "
    "getgid getegid getresuid getresgid getgroups setuid setgid setresuid setresgid capget capset "
    "getrlimit setrlimit getrusage getpriority sched_yield sched_getaffinity sched_getparam "
    "sched_getscheduler sched_get_priority_min sched_get_priority_max getcpu "
    "landlock_create_ruleset landlock_add_rule landlock_restrict_self "
    // Signals and time.
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack signalfd signalfd4 restart_syscall pause alarm getitimer setitimer timer_create "
    "timer_delete timer_settime timer_gettime timer_getoverrun timerfd_create timerfd_settime "
    "timerfd_gettime nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times "
    // The machine.
    "uname sysinfo getrandom";

// Without those that this architecture or this libseccomp does not have.
std::vector<int> numbers_of(const char* names) {
  std::vector<int> numbers;
  for (const std::string_view name : text::split(names, " ")) {
    const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
    if (number >= 0) numbers.push_back(number);
  }
  return numbers;
}

std::map<int, Question> questions_by_call() {
  std::map<int, Question> questions;
  const auto add = [&](Question question, const char* names) {
    for (const int number : numbers_of(names)) questions[number] = question;
  };
  add(Question::aims_at_process,
      "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo prlimit64 sched_setaffinity");
  add(Question::changes_mode, "chmod fchmod fchmodat");
  add(Question::changes_times, "utimensat");
  add(Question::leaves_group, "setsid setpgid");
  return questions;
}

scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value, scmp_datum_t mask = ~0ULL) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

class CallFilter {
 public:
  CallFilter() {
    if (!context_) require(-ENOMEM);
    require(seccomp_attr_set(context_.get(), SCMP_FLTATR_API_SYSRAWRC, 1));
    // Before Linux 5.16, a filter would otherwise turn on a mitigation that slows a solution down.
    require(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_SSB, 1));
  }

  void add(std::uint32_t action, int call, const std::vector<scmp_arg_cmp>& conditions = {}) {
    require(
        seccomp_rule_add_array(context_.get(), action, call, conditions.size(), conditions.data()));
  }

  void allow(const char* names, const std::vector<scmp_arg_cmp>& conditions = {}) {
    for (const int call : numbers_of(names)) add(SCMP_ACT_ALLOW, call, conditions);
  }

  os::Descriptor load() {
    require(seccomp_load(context_.get()));
    const int questions = seccomp_notify_fd(context_.get());
    require(questions);
    return os::Descriptor(questions);
  }

 private:
  static void require(int result) {
    if (result >= 0) return;
    errno = -result;
    os::fail_system("seccomp");
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                  seccomp_release};
};

// Before ABI 3, Landlock lets O_TRUNC empty a file that is not opened for writing.
void allow_opening(CallFilter& filter, const char* name, unsigned flags) {
  filter.allow(name, {argument_is(flags, O_RDONLY, O_ACCMODE | O_TRUNC)});
  filter.allow(name, {argument_is(flags, O_WRONLY, O_ACCMODE)});
  filter.allow(name, {argument_is(flags, O_RDWR, O_ACCMODE)});
}

void allow_some_uses(CallFilter& filter) {
  allow_opening(filter, "open", 1);
  allow_opening(filter, "openat", 2);
  // Not those that type on a terminal, set a file's flags, or have signals sent to another process.
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
    filter.allow("ioctl", {argument_is(1, request)});
  for (const int command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW,
        F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW, F_GETPIPE_SZ, F_SETPIPE_SZ, F_ADD_SEALS})
    filter.allow("fcntl", {argument_is(1, command)});
  // A pair for datagrams could send to any address.
  constexpr std::uint32_t kind_bits = ~(SOCK_CLOEXEC | SOCK_NONBLOCK);
  for (const int kind : {SOCK_STREAM, SOCK_SEQPACKET})
    filter.allow("socketpair", {argument_is(0, AF_UNIX), argument_is(1, kind, kind_bits)});
  // With no capabilities, every other namespace needs this one first.
  filter.allow("clone", {argument_is(0, 0, CLONE_NEWUSER)});
  filter.allow("setpriority", {argument_is(0, PRIO_PROCESS), argument_is(1, 0)});
}

}  // namespace

Question question_in(int call_number) {
  static const std::map<int, Question> questions = questions_by_call();
  return questions.at(call_number);
}

os::Descriptor filter_calls() {
  if (sizeof(void*) < 8) {  // whose calls have other names
    errno = ENOSYS;
    os::fail_system("seccomp");
  }
  CallFilter filter;
  filter.allow(harmless_calls);
  allow_some_uses(filter);
  for (const auto& [call, question] : questions_by_call()) {
    if (question == Question::aims_at_process) {
      filter.add(SCMP_ACT_ALLOW, call, {{0, SCMP_CMP_EQ, 0, 0}});  // itself, or its own group
      filter.add(SCMP_ACT_NOTIFY, call, {{0, SCMP_CMP_NE, 0, 0}});
    } else {
      filter.add(SCMP_ACT_NOTIFY, call);
    }
  }
  return filter.load();
}

}  // namespace cardgame::run
