#include "os/interrupts.hpp"

#include <pthread.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>

#include "os/files.hpp"

namespace cardgame::os {
namespace {

sigset_t deferred;
int pending = -1;

}  // namespace

// Threads that start later inherit the mask, and spawn() clears it for a child.
DeferredInterrupts::DeferredInterrupts() {
  sigemptyset(&deferred);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (std::signal(signal, SIG_DFL) == SIG_IGN && signal == SIGHUP) {
      std::signal(signal, SIG_IGN);  // nohup's choice stands
    } else {
      sigaddset(&deferred, signal);
    }
  }
  pending = signalfd(-1, &deferred, SFD_CLOEXEC);
  if (pending < 0) fail_system("signalfd");
  pthread_sigmask(SIG_BLOCK, &deferred, nullptr);
}

DeferredInterrupts::~DeferredInterrupts() {
  close(std::exchange(pending, -1));
  pthread_sigmask(SIG_UNBLOCK, &deferred, nullptr);
}

int interrupt_descriptor() { return pending; }

}  // namespace cardgame::os
