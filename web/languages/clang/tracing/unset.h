// Memory that nothing has set gets a pattern, by which it is shown as unknown.
// No part of this runtime includes a header, since students call their globals `left` and `index`.
typedef __SIZE_TYPE__ cgt_size;

// The linker tells where the stack lies.
extern char __stack_low, __stack_high;
static int cgt_is_on_stack(const void* place) {
  return (cgt_size)place >= (cgt_size)&__stack_low && (cgt_size)place < (cgt_size)&__stack_high;
}

// The bytes differ, so that no memset gives them.
static char cgt_unset_byte(const volatile char* place) {
  return "\xc1\xa7\x95\xb9"[(cgt_size)place % 4];
}

static void cgt_unset(const volatile void* place, cgt_size bytes) {
  char* start = (char*)place;
  for (cgt_size at = 0; at < bytes && at < 4; ++at) start[at] = cgt_unset_byte(start + at);
  for (cgt_size done = 4; done < bytes; done *= 2) {
    __builtin_memcpy(start + done, start, bytes - done < done ? bytes - done : done);
  }
}

static int cgt_is_unset(const volatile void* place, cgt_size bytes) {
  const volatile char* start = (const volatile char*)place;
  for (cgt_size at = 0; at < bytes; ++at) {
    if (start[at] != cgt_unset_byte(start + at)) return 0;
  }
  return 1;
}

// A program that reads such a number all the same gets 0, as the plain run mostly did. Otherwise
// the two runs would part, and no steps be shown.
static void* cgt_to_read(const volatile void* place, cgt_size bytes) {
  static long double zero;
  zero = 0;
  return cgt_is_unset(place, bytes) ? (void*)&zero : (void*)place;
}

static void* cgt_to_update(const volatile void* place, cgt_size bytes) {
  if (cgt_is_unset(place, bytes)) __builtin_memset((void*)place, 0, bytes);
  return (void*)place;
}

#define cgt_used_for(use, ...) \
  (*(__typeof__(&(__VA_ARGS__)))cgt_to_##use(&(__VA_ARGS__), sizeof(__VA_ARGS__)))
