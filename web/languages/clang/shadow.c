// The least that clang's AddressSanitizer needs to see an index past a declared array, even through
// a pointer. Blocks from malloc have their guards in strays.c.
#include <stdint.h>
#include <string.h>

void cardgame_out_of_bounds(void);

// A byte for every 8 of memory: how many of them may be used, with 0 for all and below 0 for none.
// These bytes start at address 0, below the stack. The compiled code writes those of its own
// frames.
static signed char* shadow_of(uintptr_t address) {
  return (signed char*)(address / 8);  // NOLINT(performance-no-int-to-ptr)
}

static int is_outside(uintptr_t address) {
  const signed char usable = *shadow_of(address);
  return usable != 0 && (int)(address % 8) >= usable;
}

static void check(uintptr_t address, size_t size) {
  if (size > 0 && (is_outside(address) || is_outside(address + size - 1))) cardgame_out_of_bounds();
}

#define CHECKS(size)                                                            \
  void __asan_load##size##_noabort(uintptr_t address) { check(address, size); } \
  void __asan_store##size##_noabort(uintptr_t address) { check(address, size); }
CHECKS(1)
CHECKS(2)
CHECKS(4)
CHECKS(8)
CHECKS(16)
void __asan_loadN_noabort(uintptr_t address, size_t size) { check(address, size); }
void __asan_storeN_noabort(uintptr_t address, size_t size) { check(address, size); }

void* __asan_memset(void* to, int value, size_t size) {
  check((uintptr_t)to, size);
  return memset(to, value, size);
}
void* __asan_memmove(void* to, const void* from, size_t size) {
  check((uintptr_t)to, size);
  check((uintptr_t)from, size);
  return memmove(to, from, size);
}
void* __asan_memcpy(void* to, const void* from, size_t size) {
  return __asan_memmove(to, from, size);
}

// From the end of an array to `end`, which is a multiple of 8.
static void forbid(uintptr_t start, uintptr_t end) {
  for (uintptr_t at = start; at < end; at += 8 - at % 8) {
    *shadow_of(at) = (signed char)(at % 8 > 0 ? at % 8 : -1);
  }
}

struct Global {
  uintptr_t start;
  size_t size;
  size_t size_with_gap;
  uintptr_t unused[5];
};

void __asan_register_globals(const struct Global* globals, size_t count) {
  for (const struct Global* one = globals; one < globals + count; ++one) {
    forbid(one->start + one->size, one->start + one->size_with_gap);
  }
}

// An array of variable length has a gap on each side.
enum { gap_bytes = 32 };
void __asan_alloca_poison(uintptr_t start, size_t size) {
  forbid(start - gap_bytes, start);
  forbid(start + size, (start + size + gap_bytes - 1) / gap_bytes * gap_bytes + gap_bytes);
}
void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
  if (top != 0 && top < bottom) memset(shadow_of(top), 0, (bottom - top) / 8);
}

#define FILLS(byte) \
  void __asan_set_shadow_##byte(void* shadow, size_t size) { memset(shadow, 0x##byte, size); }
FILLS(00)
FILLS(f1)
FILLS(f2)
FILLS(f3)
FILLS(f8)

void __asan_init(void) {}
void __asan_version_mismatch_check_v8(void) {}
void __asan_handle_no_return(void) {}
void __asan_unregister_globals(void* globals, size_t count) { (void)globals, (void)count; }
void __asan_poison_cxx_array_cookie(void* cookie) { (void)cookie; }
size_t __asan_load_cxx_array_cookie(const size_t* cookie) { return *cookie; }

// The library checks the indices of its containers itself.
typedef const void* Place;
void __sanitizer_annotate_contiguous_container(Place a, Place b, Place c, Place d) {
  (void)a, (void)b, (void)c, (void)d;
}
void __sanitizer_annotate_double_ended_contiguous_container(Place a, Place b, Place c, Place d,
                                                            Place e, Place f) {
  (void)a, (void)b, (void)c, (void)d, (void)e, (void)f;
}
