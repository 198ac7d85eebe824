// Linked into every C or C++ solution, but compiled apart, so that neither sees the other's headers
// or macros. The linker's --wrap chooses the odd names.
#include <stdio.h>
#include <stdlib.h>

// A solution that ignores a failed allocation crashes. This line makes that a lack of memory.
static void* noted(void* memory) {
  if (memory == NULL) fputs("memory allocation of a block failed\n", stderr);
  return memory;
}

void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __wrap_malloc(size_t size) { return noted(__real_malloc(size)); }
void* __wrap_calloc(size_t count, size_t size) { return noted(__real_calloc(count, size)); }

int cardgame_shows(void) { return getenv("CARDGAME_SHOW") != NULL; }

// What was printed before a crash would be lost in the buffer.
__attribute__((constructor)) static void print_at_once(void) {
  if (cardgame_shows()) setvbuf(stdout, NULL, _IONBF, 0);
}

#ifdef CARDGAME_FUNCTION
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

// Starts a function solution, in place of main().
int __wrap_main(void) {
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
#endif
