// Preloaded: kills the command's own process group as marks.csv, the first file, is moved in.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static pid_t command;

__attribute__((constructor)) static void note_command(void) { command = getpid(); }

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved
int rename(const char* from, const char* to) {
  const int result = renameat(AT_FDCWD, from, AT_FDCWD, to);
  if (strstr(to, "marks.csv") != NULL) kill(-command, SIGKILL);
  return result;
}
