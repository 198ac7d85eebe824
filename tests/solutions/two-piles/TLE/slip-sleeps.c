#include <signal.h>
#include <unistd.h>
int main() { signal(SIGTERM, SIG_IGN); close(1); sleep(20); }
