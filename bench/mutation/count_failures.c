// Prints on how many deals of the standard input a mutant fails, up to the number given. A line is
// the answer, and then the length and the values of two fields. Each deal has a process of its own.
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include CARDGAME_SOLUTION

enum { most_values = 2000 };
static int* fields[2];
static int lengths[2];

int* cardgame_field(int index) { return fields[index]; }
size_t cardgame_length(int index) { return lengths[index]; }

static void read_field(int index) {
  fields[index] = realloc(fields[index], most_values * sizeof(int));
  if (fields[index] == NULL || scanf("%d", &lengths[index]) != 1) abort();
  for (int at = 0; at < lengths[index]; ++at) {
    if (scanf("%d", &fields[index][at]) != 1) abort();
  }
}

int main(int count, char** words) {
  const int enough = atoi(words[count - 1]);
  int failures = 0;
  for (int answer = 0; failures < enough && scanf("%d", &answer) == 1;) {
    read_field(0);
    read_field(1);
    if (fork() == 0) {
      alarm(1);
      _exit(solution(CARDGAME_ARGUMENTS) != answer);
    }
    int status = 0;
    wait(&status);
    failures += status != 0;
  }
  printf("%d\n", failures);
  return 0;
}
