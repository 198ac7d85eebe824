#include <unistd.h>
int main() {
  for (int i = 0; i < 60 && fork() > 0; i++);
  sleep(5);
}
