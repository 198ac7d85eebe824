// Shows a value of C. The tracer spells out each type in calls of the functions below.
struct cgt_type {
  enum cgt_kind {
    cgt_is_unknown,
    cgt_is_boolean,
    cgt_is_character,
    cgt_is_signed,
    cgt_is_unsigned,
    cgt_is_real,
    cgt_is_array,
    cgt_is_pointer,
    cgt_is_struct,
    cgt_is_field
  } kind;
  cgt_size bytes;                // of a field: its offset
  const struct cgt_type* inner;  // of a struct: its first field
  const struct cgt_type* next;   // these two are a field's
  const char* name;
};

// Each is made once, and stays.
static const struct cgt_type* cgt_new_type(enum cgt_kind kind, cgt_size bytes,
                                           const struct cgt_type* inner,
                                           const struct cgt_type* next, const char* name) {
  enum { most = 4096 };
  static struct cgt_type types[most];  // the first is the unknown one
  static int made = 1;
  for (const struct cgt_type* type = types; type < types + made; ++type) {
    if (type->kind == kind && type->bytes == bytes && type->inner == inner && type->next == next &&
        type->name == name)
      return type;
  }
  if (made == most) return kind == cgt_is_field ? next : types;
  types[made] = (struct cgt_type){kind, bytes, inner, next, name};
  return &types[made++];
}

// clang-format off
#define cgt_scalar(x) cgt_new_type(_Generic((x), \
    _Bool: cgt_is_boolean, char: cgt_is_character, float: cgt_is_real, double: cgt_is_real, \
    signed char: cgt_is_signed, short: cgt_is_signed, signed: cgt_is_signed, long: cgt_is_signed, \
    long long: cgt_is_signed, unsigned char: cgt_is_unsigned, unsigned short: cgt_is_unsigned, \
    unsigned: cgt_is_unsigned, unsigned long: cgt_is_unsigned, \
    unsigned long long: cgt_is_unsigned, default: cgt_is_unknown), sizeof(x), 0, 0, 0)
// clang-format on
#define cgt_array(x, item) cgt_new_type(cgt_is_array, sizeof(x), item, 0, 0)
#define cgt_pointer(item) cgt_new_type(cgt_is_pointer, sizeof(void*), item, 0, 0)
#define cgt_struct(x, fields) cgt_new_type(cgt_is_struct, sizeof(x), fields, 0, 0)
#define cgt_member(x, name, type, next) \
  cgt_new_type(cgt_is_field, __builtin_offsetof(__typeof__(x), name), type, next, #name)

static void cgt_value_at(const char* place, const struct cgt_type* type);

static void cgt_items(const char* place, cgt_size bytes, const struct cgt_type* item) {
  if (!cgt_open("[")) return;
  for (cgt_size at = 0; item->bytes > 0 && cgt_has_item(at, bytes / item->bytes); ++at) {
    cgt_value_at(place + at * item->bytes, item);
  }
  cgt_close("]");
}

static void cgt_pointee(const char* pointer, const struct cgt_type* item) {
  const cgt_size room = pointer && item ? cgt_room(pointer) : 0;
  if (!pointer)
    cgt_next("null");
  else if (room == 0 || room < item->bytes)
    cgt_unknown();
  else if (room == item->bytes && item->kind == cgt_is_struct)
    cgt_value_at(pointer, item);
  else
    cgt_items(pointer, room, item);
}

static void cgt_whole_at(const char* place, const struct cgt_type* type) {
  const int is_negative = type->kind == cgt_is_signed && (place[type->bytes - 1] & 0x80);
  unsigned long long bits = is_negative ? -1 : 0;
  __builtin_memcpy(&bits, place, type->bytes);  // the low bytes come first
  cgt_whole(is_negative, bits);
}

static void cgt_fields_at(const char* place, const struct cgt_type* field) {
  if (!cgt_open("{\"fields\":{")) return;
  for (; field; field = field->next) {
    cgt_key(field->name), cgt_value_at(place + field->bytes, field->inner);
  }
  cgt_close("}}");
}

static void cgt_value_at(const char* place, const struct cgt_type* type) {
  if (type->kind < cgt_is_array && cgt_is_unset(place, type->bytes)) return cgt_unknown();
  switch (type->kind) {
    case cgt_is_boolean:
      return cgt_boolean(place);
    case cgt_is_character:
      return cgt_character(*place);
    case cgt_is_signed:
    case cgt_is_unsigned:
      return cgt_whole_at(place, type);
    case cgt_is_real:
      return cgt_real(type->bytes == sizeof(float) ? *(const float*)place : *(const double*)place);
    case cgt_is_array:
      return cgt_items(place, type->bytes, type->inner);
    case cgt_is_pointer:
      return cgt_pointee(*(const char* const*)place, type->inner);
    case cgt_is_struct:
      return cgt_fields_at(place, type->inner);
    default:
      return cgt_unknown();
  }
}

static const void* cgt_write_whole(const struct cgt_variable* variable) {
  const struct cgt_type* type = variable->type;
  cgt_key(variable->name), cgt_value_at(variable->place, type);
  return type->kind == cgt_is_pointer ? *(const void* const*)variable->place : variable->place;
}

static const void* cgt_write_one(const struct cgt_variable* variable) {
  const struct cgt_type* item = variable->type;
  const void* pointer = *(const void* const*)variable->place;
  cgt_key(variable->name);
  if (cgt_room(pointer) >= item->bytes)
    cgt_value_at(pointer, item);
  else
    cgt_pointee(pointer, item);
  return pointer;
}

static void cgt_show(const char* name, const void* place, const struct cgt_type* type) {
  cgt_note(place, type->bytes), cgt_add(name, place, cgt_write_whole)->type = type;
}

static void cgt_show_one(const char* name, const void* place, const struct cgt_type* item) {
  cgt_add(name, place, cgt_write_one)->type = item;
}

// Only the harness, which is not traced, is sure to pass a list's length after it.
static void cgt_note_given(const void* list, cgt_size bytes) {
  if (cgt_frames == 1) cgt_note(list, bytes);
}

static char cgt_result(const void* place, const struct cgt_type* type) {
  return cgt_begin("return"), cgt_value_at(place, type), cgt_send();
}

static long long cgt_index(enum cgt_axis axis, const char* name, enum cgt_use use, long long at) {
  return cgt_indexed(axis, name, use, 1, at), at;
}
