
// A thread of the supervisor that answers the filter's questions. It decides by numbers alone, and
// never by a job's memory, which the job could change before the call goes on.
#include <fcntl.h>
#include <linux/openat2.h>
#include <seccomp.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <future>
#include <thread>

#include "run/call_filter.hpp"
#include "run/descendants.hpp"

namespace cardgame::run {
namespace {

namespace fs = std::filesystem;
using Folders = std::vector<fs::path>;

enum class Answer { go_on, refuse, pretend };

constexpr int most_files_made_executable = 1000;  // the supervisor's own calls wait meanwhile

// The job may be changing the folder, so no link is followed at any depth.
void make_files_executable(const fs::path& folder) {
  const os::Descriptor top(open(folder.c_str(), O_PATH | O_CLOEXEC));
  const open_how how{.flags = O_RDONLY | O_CLOEXEC, .mode = 0, .resolve = RESOLVE_NO_SYMLINKS};
  std::error_code fault;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         fault);
  for (int seen = 0; !fault && entry != end(entry) && seen < most_files_made_executable;
       entry.increment(fault), ++seen) {
    const fs::path name = entry->path().lexically_relative(folder);
    const os::Descriptor file(
        static_cast<int>(syscall(SYS_openat2, top.get(), name.c_str(), &how, sizeof how)));
    if (file.get() >= 0) fchmod(file.get(), S_IRWXU);
  }
}

Answer answer_to(const seccomp_notif& call, const Folders& writable) {
  const auto caller = static_cast<pid_t>(call.pid);
  if (caller == getpid()) return Answer::go_on;
  switch (question_in(call.data.nr)) {
    case Question::aims_at_process: {
      // Below 0 it is a group, which has the number of the job's first process.
      const auto target = static_cast<pid_t>(call.data.args[0]);
      const bool is_own = target < 0 ? target == -getpgid(caller) : is_descendant(target);
      return is_own ? Answer::go_on : Answer::refuse;
    }
    case Question::changes_mode:
      // A linker needs it for its output. Which file is meant cannot be known safely.
      for (const fs::path& folder : writable) make_files_executable(folder);
      return Answer::pretend;
    case Question::changes_times:
      // `touch` gives no path. One who gives a path may take success to mean that it exists.
      return call.data.args[1] == 0 ? Answer::pretend : Answer::refuse;
    case Question::leaves_group:
      // A job gets a session as it starts, and stays in one group, so that one signal ends it all.
      return getsid(caller) == getsid(0) ? Answer::go_on : Answer::pretend;
  }
  return Answer::refuse;
}

void answer_questions(int questions, const Folders& writable) {
  seccomp_notif* call = nullptr;
  seccomp_notif_resp* response = nullptr;
  if (seccomp_notify_alloc(&call, &response) != 0) return;
  for (;;) {
    *call = {};
    if (seccomp_notify_receive(questions, call) != 0) {
      if (errno == EINTR || errno == ENOENT) continue;  // the caller has gone
      break;
    }
    const Answer answer = answer_to(*call, writable);
    *response = {.id = call->id,
                 .val = 0,
                 .error = answer == Answer::refuse ? -EPERM : 0,
                 .flags = answer == Answer::go_on ? __u32{SECCOMP_USER_NOTIF_FLAG_CONTINUE} : 0};
    seccomp_notify_respond(questions, response);
  }
  seccomp_notify_free(call, response);
}

}  // namespace

void start_gatekeeper(const Folders& writable) {
  // The thread starts first, so that it is not filtered itself.
  std::promise<os::Descriptor> loaded;
  std::thread([writable, questions = loaded.get_future()]() mutable {
    if (const os::Descriptor open = questions.get(); open.get() >= 0)
      answer_questions(open.get(), writable);
  }).detach();
  try {
    loaded.set_value(filter_calls());
  } catch (...) {
    loaded.set_value(os::Descriptor());
    throw;
  }
}

}  // namespace cardgame::run
