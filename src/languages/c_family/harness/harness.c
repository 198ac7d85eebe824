// Linked into every C or C++ solution, but compiled apart, so that neither sees the other's headers
// or macros. The linker's --wrap chooses the odd names.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
// The arguments are JSON as we write it, so nothing here has to check it.
static char* arguments;
static char* cursor;
static FILE* answer;

static char* after_text(char* quote) {
  for (++quote; *quote != '"'; ++quote) quote += *quote == '\\';
  return quote + 1;
}

void cardgame_seek(int index) {
  cursor = arguments + 1;
  for (int depth = 0; index > 0 && *cursor != '\0';) {
    depth += (*cursor == '[') - (*cursor == ']');
    index -= *cursor == ',' && depth == 0;
    cursor = *cursor == '"' ? after_text(cursor) : cursor + 1;
  }
  cursor += *cursor == ' ';
}

// At an array's start, or after an item of it.
int cardgame_has_item(void) {
  cursor += *cursor == '[' ? 1 : *cursor == ',' ? 2 : 0;
  if (*cursor != ']') return 1;
  ++cursor;
  return 0;
}

long long cardgame_read_integer(void) { return strtoll(cursor, &cursor, 10); }
double cardgame_read_real(void) { return strtod(cursor, &cursor); }

int cardgame_read_boolean(void) {
  const int value = *cursor == 't';
  cursor += value ? 4 : 5;
  return value;
}

static char read_escaped(void) {
  static const char pairs[] = "b\bf\fn\nr\rt\t\"\"\\\\";
  if (*cursor++ != 'u') return strchr(pairs, cursor[-1])[1];
  const char digits[] = {cursor[2], cursor[3], '\0'};  // only a control character is written so
  cursor += 4;
  return (char)strtol(digits, NULL, 16);
}

// It lasts until the next call.
const char* cardgame_read_text(unsigned long* size) {
  static char* text;
  char* const end = after_text(cursor) - 1;
  text = realloc(text, (size_t)(end - cursor));
  if (text == NULL) abort();
  for (*size = 0, ++cursor; cursor < end; ++*size) {
    text[*size] = *cursor++;
    if (text[*size] == '\\') text[*size] = read_escaped();
  }
  ++cursor;
  return text;
}

// It is opened late, so that a solution that crashes leaves none.
void cardgame_write(const char* text) {
  if (answer == NULL) answer = fopen("answer.txt", "w");
  if (answer == NULL) exit(1);
  fputs(text, answer);
}

void cardgame_write_integer(long long value) {
  cardgame_write("");
  fprintf(answer, "%lld", value);
}

void cardgame_write_real(double value) {
  cardgame_write("");
  fprintf(answer, "%.17e", value);
}

void cardgame_write_text(const char* text, unsigned long size) {
  cardgame_write("\"");
  for (; size > 0; --size) {
    const unsigned char byte = (unsigned char)*text++;
    fprintf(answer, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
  }
  cardgame_write("\"");
}

// A game's arguments are an `int` or a list of them each.
enum { most_fields = 8 };
static int* fields[most_fields];
static unsigned long lengths[most_fields];

int* cardgame_field(int index) { return fields[index]; }
unsigned long cardgame_length(int index) { return lengths[index]; }

static void read_field(int index) {
  const int is_list = *cursor == '[';
  for (unsigned long room = 0; is_list ? cardgame_has_item() : lengths[index] == 0;) {
    if (lengths[index] == room) {
      room = 2 * room + 16;
      fields[index] = realloc(fields[index], room * sizeof(int));
      if (fields[index] == NULL) abort();
    }
    fields[index][lengths[index]++] = (int)cardgame_read_integer();
  }
}

// A solution is linked with one of the two.
__attribute__((weak)) long long cardgame_call(void);
__attribute__((weak)) void cardgame_typed_call(void);

// Starts a function solution, in place of main().
int __wrap_main(void) {
  FILE* file = fopen("arguments.txt", "r");
  if (file == NULL || fseek(file, 0, SEEK_END) != 0) return 1;
  const size_t size = (size_t)ftell(file);
  rewind(file);
  arguments = calloc(size + 1, 1);
  if (arguments == NULL || fread(arguments, 1, size, file) != size) return 1;
  cursor = arguments;
  for (int index = 0; cardgame_call != NULL && index < most_fields && cardgame_has_item(); ++index)
    read_field(index);
  if (filling >= 0) fill_stack(stack_words / 100);  // reading has left its own rubbish
  if (cardgame_call != NULL) cardgame_write_integer(cardgame_call());
  if (cardgame_call == NULL) cardgame_typed_call();
  return fclose(answer) != 0;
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
