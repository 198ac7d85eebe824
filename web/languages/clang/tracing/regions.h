// The memory that is known to be safe to read, which is how a pointer gets a length.
enum { cgt_most_regions = 16384 };
struct cgt_regions {
  int count;
  struct {
    cgt_size start, bytes;
  } all[cgt_most_regions];
};
static struct cgt_regions cgt_blocks, cgt_variables;
// Where the variables of each running function start.
static int cgt_frame_starts[cgt_most_regions], cgt_frames;

static void cgt_add_region(struct cgt_regions* regions, cgt_size start, cgt_size bytes) {
  if (start == 0 || regions->count == cgt_most_regions) return;
  regions->all[regions->count].start = start;
  regions->all[regions->count++].bytes = bytes;
}

static cgt_size cgt_room_in(const struct cgt_regions* regions, cgt_size address) {
  for (int at = 0; at < regions->count; ++at) {
    const cgt_size offset = address - regions->all[at].start;
    if (offset < regions->all[at].bytes) return regions->all[at].bytes - offset;
  }
  return 0;
}

// The bytes that can be read from there on.
static cgt_size cgt_room(const volatile void* pointer) {
  const cgt_size room = cgt_room_in(&cgt_blocks, (cgt_size)pointer);
  return room > 0 ? room : cgt_room_in(&cgt_variables, (cgt_size)pointer);
}

// It is known until the running function returns.
static void cgt_note(const volatile void* variable, cgt_size bytes) {
  for (int at = cgt_frame_starts[cgt_frames % cgt_most_regions]; at < cgt_variables.count; ++at) {
    if (cgt_variables.all[at].start != (cgt_size)variable) continue;
    if (bytes > cgt_variables.all[at].bytes) cgt_variables.all[at].bytes = bytes;
    return;
  }
  cgt_add_region(&cgt_variables, (cgt_size)variable, bytes);
}

static void cgt_push_frame(void) {
  cgt_frame_starts[++cgt_frames % cgt_most_regions] = cgt_variables.count;
}

static void cgt_pop_frame(void) {
  cgt_variables.count = cgt_frame_starts[cgt_frames-- % cgt_most_regions];
}

static void* cgt_allocated(void* block, cgt_size bytes) {
  cgt_add_region(&cgt_blocks, (cgt_size)block, bytes);
  return block;
}

static void* cgt_forget(void* block) {
  for (int at = cgt_blocks.count - 1; at >= 0; --at) {
    if (cgt_blocks.all[at].start != (cgt_size)block) continue;
    cgt_blocks.all[at] = cgt_blocks.all[--cgt_blocks.count];
    break;
  }
  return block;
}

static void* cgt_malloc(cgt_size bytes) {
  void* block = __builtin_malloc(bytes);
  if (block) cgt_unset(block, bytes);
  return cgt_allocated(block, bytes);
}
static void* cgt_calloc(cgt_size count, cgt_size bytes) {
  return cgt_allocated(__builtin_calloc(count, bytes), count * bytes);
}
static void* cgt_realloc(void* block, cgt_size bytes) {
  const cgt_size had = cgt_room_in(&cgt_blocks, (cgt_size)block);
  char* moved = (char*)__builtin_realloc(cgt_forget(block), bytes);
  if (moved && had < bytes && (had > 0 || !block)) cgt_unset(moved + had, bytes - had);
  return cgt_allocated(moved, bytes);
}
static void cgt_free(void* block) { __builtin_free(cgt_forget(block)); }
