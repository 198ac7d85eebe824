#include "run/worker.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cerrno>
#include <future>

#include "os/interrupts.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::run {

Worker::Worker(SolutionFolder& folder, bool writable) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    os::fail_system("socketpair");
  }
  channel_ = os::Descriptor(ends[0]);
  const os::Descriptor far_end(ends[1]);
  os::Pipe pipe;
  const Arguments command = folder.supervisor_command(writable);
  std::promise<int> fault;
  std::future<int> started = fault.get_future();
  parent_ = std::thread([&, told = std::move(fault)]() mutable {
    const pid_t process =
        os::spawn(command, {far_end.get(), pipe.writing.get(), pipe.writing.get()});
    told.set_value(process < 0 ? errno : 0);
    if (process > 0) waitpid(process, nullptr, 0);
  });
  if (const int error_number = started.get()) {
    parent_.join();
    errno = error_number;
    os::fail_system("posix_spawn");
  }
  complaints_ = std::move(pipe.reading);
}

Worker::~Worker() {
  channel_ = os::Descriptor();
  parent_.join();
}

void Worker::start(const Job& job) {
  if (!send(channel_.get(), job)) fail();
}

JobResult Worker::finish() {
  wait_for_any(std::array{this});
  std::optional<JobResult> result = receive_result(channel_.get());
  if (!result) fail();
  if (result->ending == Ending::starved) throw MachineError("check.too-busy");
  if (result->ending == Ending::not_started) result->reason = os::reason_for(result->code);
  return std::move(*result);
}

std::size_t Worker::wait_for_any(std::span<Worker* const> workers) {
  std::vector<pollfd> watched;
  for (const Worker* worker : workers) watched.push_back({worker->channel_.get(), POLLIN, 0});
  watched.push_back({os::interrupt_descriptor(), POLLIN, 0});
  while (poll(watched.data(), watched.size(), -1) < 0) {
    if (errno != EINTR) os::fail_system("poll");
  }
  if (watched.back().revents != 0) throw os::Interrupted();
  std::size_t index = 0;
  while (watched[index].revents == 0) ++index;
  return index;
}

void Worker::fail() {
  fcntl(complaints_.get(), F_SETFL, O_NONBLOCK);
  const std::string complaint = os::read_once(complaints_.get(), 400);
  throw MachineError("check.supervisor-lost", text::printable(text::trim(complaint)));
}

}  // namespace cardgame::run
