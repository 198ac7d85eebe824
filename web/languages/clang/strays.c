// Tells runner.ts of an index out of range. The run goes on, as it would on a judge.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define IMPORTED(name) __attribute__((import_module("cardgame"), import_name(name)))
IMPORTED("index")
void tell_index(const char* file, unsigned line, long long index, const char* type);
IMPORTED("stray") void tell_stray(void);  // its line is found from the stack

// What clang's sanitizer passes.
struct Type {
  uint16_t kind;
  uint16_t signed_and_width;  // the lowest bit, and then the logarithm of its bits
  char name[1];
};
struct Access {
  const char* file;
  unsigned line;
  unsigned column;
  const struct Type* array;
  const struct Type* index;
};

void __ubsan_handle_out_of_bounds(struct Access* access, uintptr_t value) {
  const char* file = access->file;
  if (file == NULL) return;
  access->file = NULL;  // once is enough
  const int is_wide = access->index->signed_and_width >> 1 > 5;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a wide value comes by its address
  tell_index(file, access->line, is_wide ? *(long long*)value : (int)value, access->array->name);
}

// Taking a stack is slow, and a loop may stray millions of times.
void cardgame_out_of_bounds(void) {
  static unsigned count = 0;
  ++count;
  if (count <= 8 || (count & (count - 1)) == 0) tell_stray();
}
void __ubsan_handle_local_out_of_bounds(void) { cardgame_out_of_bounds(); }

// A block from malloc lies between guards, so that a write just outside it harms nothing and shows.
// They hold zeros, which a judge's machine mostly has there, unless a write of zero is to show too.
static unsigned char filler = 0;
__attribute__((constructor(101))) static void choose_filler(void) {
  if (getenv("CARDGAME_FENCE") != NULL) filler = 0xa5;
}

enum { guard_bytes = 16, mark = 0x7a3d91 };
struct Block {
  struct Block* previous;
  struct Block* next;
  size_t size;
  unsigned mark : 24;
  unsigned filler : 8;
  char guard[guard_bytes];
  char bytes[];
};
static struct Block blocks = {&blocks, &blocks, 0, 0, 0, {0}};

void* __real_malloc(size_t size);
void* __real_realloc(void* memory, size_t size);
void __real_free(void* memory);

void* guarded_malloc(size_t size) {
  if (size > INT32_MAX) return NULL;
  struct Block* block = __real_malloc(sizeof(struct Block) + size + guard_bytes);
  if (block == NULL) return NULL;
  *block = (struct Block){&blocks, blocks.next, size, mark, filler, {0}};
  memset(block->guard, filler, guard_bytes);
  memset(block->bytes + size, filler, guard_bytes);
  blocks.next = blocks.next->previous = block;
  return block->bytes;
}

void* guarded_calloc(size_t count, size_t size) {
  void* memory = (uint64_t)count * size > INT32_MAX ? NULL : guarded_malloc(count * size);
  return memory == NULL ? NULL : memset(memory, 0, count * size);
}

// Null for one from elsewhere, such as aligned_alloc.
static struct Block* block_of(void* memory) {
  struct Block* block = memory == NULL ? NULL : (struct Block*)memory - 1;
  return block != NULL && block->mark == mark ? block : NULL;
}

static int was_overrun(const struct Block* block) {
  char intact[guard_bytes];
  memset(intact, block->filler, guard_bytes);
  return memcmp(block->guard, intact, guard_bytes) != 0 ||
         memcmp(block->bytes + block->size, intact, guard_bytes) != 0;
}

static int has_overrun = 0;

void __wrap_free(void* memory) {
  struct Block* block = block_of(memory);
  if (block != NULL) {
    has_overrun |= was_overrun(block);
    block->previous->next = block->next;
    block->next->previous = block->previous;
    block->mark = 0;
  }
  __real_free(block != NULL ? block : memory);
}

void* __wrap_realloc(void* memory, size_t size) {
  const struct Block* block = block_of(memory);
  if (block == NULL && memory != NULL) return __real_realloc(memory, size);
  void* moved = guarded_malloc(size);
  if (moved == NULL || block == NULL) return moved;
  memcpy(moved, memory, size < block->size ? size : block->size);
  __wrap_free(memory);
  return moved;
}

// Called after the run, however it ended.
__attribute__((export_name("check_heap"))) void check_heap(void) {
  for (const struct Block* block = blocks.next; block != &blocks && !has_overrun;
       block = block->next) {
    has_overrun = block->mark != mark || was_overrun(block);
  }
  if (has_overrun) tell_stray();
}
