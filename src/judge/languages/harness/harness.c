// Starts a C or C++ function solution, in place of main(). It is compiled apart from the solution,
// so that neither sees the other's headers or macros.
#include <stdio.h>
#include <stdlib.h>

enum { most_fields = 8 };

static int* fields[most_fields];
static unsigned long lengths[most_fields];

long long cardgame_call(void);

int* cardgame_field(int index) { return fields[index]; }
unsigned long cardgame_length(int index) { return lengths[index]; }

static void read_field(FILE* file, int index) {
  unsigned long room = 0;
  for (int value = 0; fscanf(file, "%d", &value) == 1;) {
    if (lengths[index] == room) {
      room = 2 * room + 16;
      fields[index] = realloc(fields[index], room * sizeof(int));
      if (fields[index] == NULL) abort();
    }
    fields[index][lengths[index]++] = value;
  }
}

int __wrap_main(void) {  // NOLINT(bugprone-reserved-identifier): the linker chooses this name
  FILE* file = fopen("arguments.txt", "r");
  if (file == NULL) return 1;
  char kind[8];
  for (int index = 0; index < most_fields && fscanf(file, "%7s", kind) == 1; ++index) {
    read_field(file, index);
  }
  const long long answer = cardgame_call();
  file = fopen("answer.txt", "w");
  return file == NULL || fprintf(file, "%lld", answer) < 0 || fclose(file) != 0;
}
