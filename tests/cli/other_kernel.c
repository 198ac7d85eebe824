// Preloaded, it makes this kernel pass for another. With LANDLOCK_ABI set, Landlock gives that as
// its version, and 0 is none. With FAILING_CALL, that call fails here and in all that starts here.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

long syscall(long number, ...) {
  long words[6];
  va_list rest;
  va_start(rest, number);
  for (int index = 0; index < 6; ++index) words[index] = va_arg(rest, long);
  va_end(rest);
  const char* version = getenv("LANDLOCK_ABI");
  if (version && number == SYS_landlock_create_ruleset && words[0] == 0) {
    errno = ENOSYS;
    return atoi(version) > 0 ? atoi(version) : -1;
  }
  long (*real)(long, ...) = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
  return real(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}

__attribute__((constructor)) static void fail_one_call(void) {
  const char* call = getenv("FAILING_CALL");
  if (!call) return;
  struct sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, atoi(call), 0, 1),
                                BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  const struct sock_fprog filter = {4, steps};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter))
    abort();
}
