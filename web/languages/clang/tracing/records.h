// Writes the records of a trace, in C and in C++.
int cgt_dprintf(int, const char*, ...) __asm__("dprintf");
int cgt_putchar(int) __asm__("putchar");
int cgt_fflush(void*) __asm__("fflush");
char* cgt_getenv(const char*) __asm__("getenv");
int cgt_atoi(const char*) __asm__("atoi");
void cgt_exit(int) __asm__("_Exit");

enum {
  cgt_most_levels = 4,
  cgt_most_items = 64,
  cgt_most_entries = 200,
  cgt_most_characters = 60,
  cgt_full_record = 1 << 18  // from here on every list is cut short
};
static char cgt_record[2 * cgt_full_record];
static int cgt_used, cgt_level, cgt_steps, cgt_most_steps, cgt_side;

static int cgt_setting(int* known, const char* name, int usual) {
  if (*known == 0) *known = cgt_getenv(name) ? cgt_atoi(cgt_getenv(name)) : usual;
  return *known;
}

static void cgt_put(const char* text) {
  while (*text && cgt_used + 1 < (int)sizeof cgt_record) cgt_record[cgt_used++] = *text++;
  cgt_record[cgt_used] = 0;
}

// Starts a value, after a comma if it needs one.
static void cgt_next(const char* text) {
  const char last = cgt_record[cgt_used - 1];
  if (last != '[' && last != '{' && last != ':') cgt_put(",");
  cgt_put(text);
}

static void cgt_name(const char* name) { cgt_next("\""), cgt_put(name), cgt_put("\""); }
static void cgt_key(const char* name) { cgt_name(name), cgt_put(":"); }

static void cgt_unknown(void) { cgt_next("\"?\""); }

static void cgt_boolean(const void* value) { cgt_next(*(const char*)value ? "true" : "false"); }

static void cgt_whole(int is_negative, unsigned long long bits) {
  char digits[24] = {0};
  int at = sizeof digits - 1;
  if (is_negative) bits = -bits;
  do digits[--at] = (char)('0' + bits % 10);
  while (bits /= 10);
  if (is_negative) digits[--at] = '-';
  cgt_next(digits + at);
}

static void cgt_integer(long long number) { cgt_whole(number < 0, number); }

static void cgt_real(double number) {
  char digits[32];
  __builtin_snprintf(digits, sizeof digits, "%.16g", number);
  if (number - number == 0)
    cgt_next(digits);
  else
    cgt_next(number > 0 ? "\"Infinity\"" : number < 0 ? "\"-Infinity\"" : "\"NaN\"");
}

static void cgt_escaped(unsigned code) {
  char text[8] = {(char)code};
  if (code < ' ' || code > '~' || code == '"' || code == '\\') {
    __builtin_snprintf(text, sizeof text, "\\u%04x", code);
  }
  cgt_put(text);
}

// One that cannot be printed is most likely a small number.
static void cgt_character(char code) {
  if (code < ' ' || code > '~')
    cgt_integer(code);
  else
    cgt_next("\"'"), cgt_escaped(code), cgt_put("'\"");
}

static void cgt_text(const char* text, cgt_size bytes) {
  cgt_size at = 0;
  cgt_next("\"\\\"");
  for (int count = 0; at < bytes && count < cgt_most_characters - 3; ++count) {
    unsigned code = text[at++] & 0xff;
    if (code >= 0x80) code &= code >= 0xe0 ? 0x0f : 0x1f;
    while (at < bytes && (text[at] & 0xc0) == 0x80) code = code << 6 | (text[at++] & 0x3f);
    cgt_escaped(code > 0xffff || (code >= 0xd800 && code < 0xe000) ? '?' : code);
  }
  cgt_put(at < bytes ? "\\u2026\\\"\"" : "\\\"\"");
}

// False if it lies too deep.
static int cgt_open(const char* opening) {
  if (cgt_level == cgt_most_levels) return cgt_unknown(), 0;
  return cgt_next(opening), ++cgt_level;
}

static void cgt_close(const char* closing) { cgt_put(closing), --cgt_level; }

static int cgt_goes_on(cgt_size at, cgt_size count, cgt_size most) {
  if (at < count && (at >= most || cgt_used > cgt_full_record)) return cgt_next("\"\\u2026\""), 0;
  return at < count;
}

static int cgt_has_item(cgt_size at, cgt_size count) {
  const cgt_size side = cgt_setting(&cgt_side, "CARDGAME_SIDE", cgt_most_items);
  return cgt_goes_on(at, count, count > cgt_most_items ? side : count);
}

static void cgt_begin(const char* kind) {
  cgt_used = 0;
  cgt_put("\036[\""), cgt_put(kind), cgt_put("\"");
}

static int cgt_send(void) { return cgt_put("]\n"), cgt_dprintf(2, "%s", cgt_record), 1; }

static int cgt_line(int line, int statement) {
  if (cgt_steps++ == cgt_setting(&cgt_most_steps, "CARDGAME_STEPS", 5000)) {
    cgt_fflush(0), cgt_begin("cut"), cgt_send(), cgt_exit(0);
  }
  cgt_putchar('\036'), cgt_fflush(0);
  return cgt_begin("line"), cgt_integer(line), cgt_integer(statement), cgt_send();
}

static int cgt_operand(int operand) {
  return cgt_begin("operand"), cgt_integer(operand), cgt_send();
}

static int cgt_test(int statement, int is_true) {
  return cgt_begin("test"), cgt_integer(statement), cgt_next(is_true ? "true" : "false"),
         cgt_send();
}

// The instrumenter defines `cgt_outline`.
static void cgt_tell_outline(void) {
  static int is_told;
  if (!is_told) cgt_dprintf(2, "\036[\"outline\",%s]\n", cgt_outline);
  is_told = 1;
}

enum cgt_axis { cgt_item, cgt_row, cgt_column };
enum cgt_use { cgt_read = 1, cgt_write = 2, cgt_update = 3 };
struct cgt_subscript {
  enum cgt_axis axis;
  int is_whole;
  long long value;
};

static void cgt_access(const char* name, enum cgt_use use, const struct cgt_subscript* first,
                       const struct cgt_subscript* second) {
  if (!first->is_whole || (second && !second->is_whole)) return;
  for (int kind = cgt_read; kind <= cgt_write; ++kind) {
    if (!(use & kind)) continue;
    cgt_begin(kind == cgt_read ? "read" : "write"), cgt_name(name);
    cgt_integer(first->value);
    if (second) cgt_integer(second->value);
    cgt_send();
  }
}

// A row and its column may be computed in either order, with other accesses between them.
static void cgt_indexed(enum cgt_axis axis, const char* name, enum cgt_use use, int is_whole,
                        long long value) {
  static struct cgt_subscript waiting[256];
  static const char* names[256];
  static unsigned char top;
  const struct cgt_subscript now = {axis, is_whole, value};
  if (axis == cgt_item) {
    cgt_access(name, use, &now, 0);
  } else if (names[top] && waiting[top].axis != axis && __builtin_strcmp(names[top], name) == 0) {
    const struct cgt_subscript* other = &waiting[top];
    names[top--] = 0;
    cgt_access(name, use, axis == cgt_row ? &now : other, axis == cgt_row ? other : &now);
  } else {
    waiting[++top] = now;
    names[top] = name;
  }
}
