// The variables of each running function. They are kept, since a call must tell its caller's again.
struct cgt_variable {
  const char* name;  // null between the locals and the globals
  const void* place;
  // Gives the address of what it has shown.
  const void* (*write)(const struct cgt_variable*);
  const void* type;                     // for `write` in C
  cgt_size bytes[cgt_most_levels + 1];  // for `write` in C++
  const void* shown;
  cgt_size identity;  // 0 unless it is a collection
  int depth;          // a table and its first row have one address, and differ in this
};

enum { cgt_most_listed = 1 << 16 };
static struct cgt_variable cgt_list[cgt_most_listed + 1];
// The running function's start at `first`. Those from `kept` on are about to take their place.
static int cgt_first, cgt_kept, cgt_listed, cgt_callers_first[cgt_most_regions];
static char cgt_last_state[sizeof cgt_record];

static struct cgt_variable* cgt_add(const char* name, const void* place,
                                    const void* (*write)(const struct cgt_variable*)) {
  struct cgt_variable* variable = &cgt_list[cgt_listed];
  if (cgt_listed < cgt_most_listed) ++cgt_listed;
  variable->name = name, variable->place = place, variable->write = write, variable->identity = 0;
  return variable;
}

// The stack is soon used again. So there an address is not enough.
static cgt_size cgt_identity_of(const void* shown) {
  static cgt_size on_stack;
  if (!cgt_is_on_stack(shown)) return (cgt_size)shown;
  for (int at = cgt_listed - 1; at >= 0; --at) {
    if (cgt_list[at].identity != 0 && cgt_list[at].shown == shown) return cgt_list[at].identity;
  }
  return ++on_stack;
}

// Of `"name":[[1]]`, 2.
static int cgt_depth_of(const char* text) {
  while (*text && *text != ':') ++text;
  int depth = 0;
  while (*text && *++text == '[' && depth < cgt_most_levels) ++depth;
  return depth;
}

static void cgt_write_variables(int from) {
  cgt_next("{");
  for (struct cgt_variable* one = cgt_list + from; one < cgt_list + cgt_listed; ++one) {
    const int start = cgt_used;
    const void* shown = one->name ? one->write(one) : (cgt_put("},{"), (const void*)0);
    const char last = cgt_record[cgt_used - 1];
    one->identity = shown && (last == ']' || last == '}') ? cgt_identity_of(shown) : 0;
    one->shown = shown, one->depth = cgt_depth_of(cgt_record + start);
  }
  cgt_put("}");
}

static int cgt_tell(int from) {
  cgt_begin("state"), cgt_write_variables(from);
  if (cgt_listed == cgt_most_listed) cgt_begin("state"), cgt_put(",{},{}");
  cgt_next("{");
  for (struct cgt_variable* one = cgt_list + from; one < cgt_list + cgt_listed; ++one) {
    if (one->identity != 0) cgt_key(one->name), cgt_integer(one->identity * 8LL + one->depth);
  }
  cgt_put("}");
  if (__builtin_strcmp(cgt_record, cgt_last_state) == 0) return 1;
  __builtin_memcpy(cgt_last_state, cgt_record, cgt_used + 1);
  return cgt_send();
}

static void cgt_keep(void) {
  const int count = cgt_listed - cgt_kept;
  __builtin_memmove(cgt_list + cgt_first, cgt_list + cgt_kept, count * sizeof *cgt_list);
  cgt_kept = cgt_listed = cgt_first + count;
}

// A state is the locals, `cgt_globals()`, the globals, and `cgt_state()`.
static void cgt_globals(void) { cgt_add(0, 0, 0); }
static int cgt_state(void) { return cgt_tell(cgt_kept), cgt_keep(), 1; }

// A call is `cgt_call()`, the parameters, and `cgt_called()`.
static void cgt_call(void) {
  cgt_tell_outline();
  if (cgt_frames > 0) cgt_tell(cgt_first);
  cgt_push_frame();
  cgt_callers_first[cgt_frames % cgt_most_regions] = cgt_first;
  cgt_first = cgt_kept;
  cgt_last_state[0] = 0;
}

// A frame is a flag, which says whether its return has been written.
static char cgt_called(const char* name, int line) {
  cgt_begin("call"), cgt_name(name), cgt_integer(line), cgt_write_variables(cgt_kept);
  return cgt_keep(), cgt_send(), 0;
}

static void cgt_leave(char* frame) {
  if (!*frame) cgt_begin("return"), cgt_send();
  cgt_last_state[0] = 0;
  cgt_kept = cgt_listed = cgt_first;
  cgt_first = cgt_callers_first[cgt_frames % cgt_most_regions];
  cgt_pop_frame();
}
