// Linked into every C or C++ solution, but compiled apart, so that neither sees the other's headers
// or macros. The linker's --wrap chooses the odd names.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { stack_words = 8500000 };  // a table of 2,002 by 2,002 long longs, and some

// What memory that was never set is made to hold, or -1 to leave it.
static int filling = -1;

static void fill(volatile int* words, size_t count) {
  for (size_t at = 0; at < count; ++at) words[at] = filling;
}

// The frames of whatever is called next lie where this one did.
__attribute__((noinline)) static void fill_stack(size_t count) {
  int words[count];
  fill(words, count);
}

// A solution that ignores a failed allocation crashes. This line makes that a lack of memory.
static void* noted(void* memory) {
  if (memory == NULL) fputs("cardgame: memory allocation of a block failed\n", stderr);
  return memory;
}

void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __wrap_calloc(size_t count, size_t size) { return noted(__real_calloc(count, size)); }
void* __wrap_malloc(size_t size) {
  if (filling > 0 && size + 64 > size) size += 64;  // a read just past the block gets rubbish too
  void* memory = noted(__real_malloc(size));
  if (memory != NULL && filling >= 0) fill(memory, size / sizeof(int));
  return memory;
}

// Nothing else tells of a file that is not there.
static FILE* opened(FILE* file, const char* name) {
  if (file != NULL || errno != ENOENT || name == NULL) return file;
  fprintf(stderr, "cardgame: cannot open %s\n", name);
  errno = ENOENT;
  return NULL;
}

FILE* __real_fopen(const char* name, const char* mode);
FILE* __real_freopen(const char* name, const char* mode, FILE* file);
FILE* __wrap_fopen(const char* name, const char* mode) {
  return opened(__real_fopen(name, mode), name);
}
FILE* __wrap_fopen64(const char* name, const char* mode) { return __wrap_fopen(name, mode); }
FILE* __wrap_freopen(const char* name, const char* mode, FILE* file) {
  return opened(__real_freopen(name, mode, file), name);
}

int cardgame_shows(void) { return getenv("CARDGAME_SHOW") != NULL; }

__attribute__((constructor)) static void prepare(void) {
  // What was printed before a crash would be lost in the buffer.
  if (cardgame_shows()) setvbuf(stdout, NULL, _IONBF, 0);
  const char* wanted = getenv("CARDGAME_FILL");
  if (wanted == NULL) return;
  filling = (int)strtol(wanted, NULL, 10);
  fill_stack(filling > 1 ? stack_words / 100 : stack_words);  // more than 1 is for single variables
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
  if (filling >= 0) fill_stack(stack_words / 100);  // reading has left its own rubbish
  const long long answer = cardgame_call();
  file = fopen("answer.txt", "w");
  return file == NULL || fprintf(file, "%lld", answer) < 0 || fclose(file) != 0;
}
#elif !defined(__wasm__)
// Only some builds wrap main(): a plain run must have the stack that it has on a judge.
__attribute__((weak)) int __real_main(int count, char** arguments);

// The C library has used the top of the stack since it was filled, so main() starts further down.
__attribute__((noinline)) static int start_lower(int count, char** arguments) {
  volatile char gap[512] = {0};
  return __real_main(count, arguments) + gap[0];
}

int __wrap_main(int count, char** arguments) {
  if (filling < 0) return __real_main(count, arguments);
  fill_stack(stack_words / 100);
  return start_lower(count, arguments);
}
#endif
