// Shows a value of C++. With no header at hand, a type is known by what it can do.
namespace cgt {

// Of the overloads that fit a type, that of the highest rank is taken.
template <int level>
struct Rank : Rank<level - 1> {};
template <>
struct Rank<0> {};
template <bool>
struct If {};
template <>
struct If<true> {
  typedef void Then;
};
template <class T>
struct IfEnum : If<__is_enum(T)> {};
template <class T>
struct IfNoClass : If<!__is_class(T)> {};
struct Unknown {};

template <class T>
void value(const T& x);

template <class Iterator>
void items(Iterator item, cgt_size count) {
  if (!cgt_open("[")) return;
  for (cgt_size at = 0; cgt_has_item(at, count); ++at) value(item[at]);
  cgt_close("]");
}

template <class T>
Unknown put(const T&, Rank<0>) {
  return cgt_unknown(), Unknown();
}

template <class T>
auto put(const T& x, Rank<1>) -> typename IfEnum<T>::Then {
  cgt_integer((long long)x);
}

template <class T>
auto put(const T& x, Rank<2>) -> decltype(typename IfNoClass<T>::Then(), void(x * 0.5)) {
  cgt_real(x);
}

template <class T>
auto put(const T& x, Rank<3>) -> decltype(typename IfNoClass<T>::Then(), void(x % 1)) {
  if (__is_same(T, bool)) return cgt_boolean((const void*)&x);
  if (__is_same(T, char)) return cgt_character(x);
  cgt_whole(x < 0, x);
}

template <class T>
auto put(T* const& pointer, Rank<4>) -> decltype(void(sizeof(T))) {
  const cgt_size count = pointer ? cgt_room(pointer) / sizeof(T) : 0;
  if (count == 0) return pointer ? cgt_unknown() : cgt_next("null");
  if (count == 1 && __is_class(T)) return value(*pointer);
  items(pointer, count);
}

template <class T, cgt_size count>
void put(const T (&array)[count], Rank<5>) {
  items(&array[0], count);
}

template <class T>
auto put(const T& pair, Rank<4>) -> decltype(void(sizeof(typename T::second_type))) {
  if (cgt_open("[")) value(pair.first), value(pair.second), cgt_close("]");
}

template <cgt_size>
void get();  // makes `get<0>(x)` a call, which then finds the library's

template <cgt_size at, class Tuple>
void parts(const Tuple&, Rank<0>*) {}

template <cgt_size at, class Tuple, int left>
void parts(const Tuple& tuple, Rank<left>*) {
  value(get<at>(tuple)), parts<at + 1>(tuple, (Rank<left - 1>*)0);
}

template <template <class...> class Tuple, class... Parts>
auto put(const Tuple<Parts...>& tuple, Rank<3>) -> decltype(void(tuple_cat(tuple))) {
  if (cgt_open("[")) parts<0>(tuple, (Rank<sizeof...(Parts)>*)0), cgt_close("]");
}

template <class T>
auto put(const T& bits, Rank<4>) -> decltype(void(bits.test(0)), void(bits.size())) {
  if (!cgt_open("[")) return;
  for (cgt_size at = 0; cgt_has_item(at, bits.size()); ++at) value(bits.test(at));
  cgt_close("]");
}

template <class T>
auto put(const T& list, Rank<5>)
    -> decltype(void(list.begin()), void(list.size()), void(sizeof(typename T::value_type))) {
  if (!cgt_open("[")) return;
  auto item = list.begin();
  for (cgt_size at = 0; cgt_has_item(at, list.size()); ++at, ++item) {
    value<typename T::value_type>(*item);
  }
  cgt_close("]");
}

template <class T>
auto put(const T& set, Rank<6>) -> decltype(void(sizeof(typename T::key_type))) {
  if (!cgt_open("{\"set\":[")) return;
  auto item = set.begin();
  for (cgt_size at = 0; cgt_goes_on(at, set.size(), cgt_most_entries); ++at, ++item) value(*item);
  cgt_close("]}");
}

template <class T>
auto put(const T& map, Rank<7>) -> decltype(void(sizeof(typename T::mapped_type))) {
  if (!cgt_open("{\"map\":[")) return;
  auto item = map.begin();
  for (cgt_size at = 0; cgt_goes_on(at, map.size(), cgt_most_entries); ++at, ++item) {
    cgt_next("["), value(item->first), value(item->second), cgt_put("]");
  }
  cgt_close("]}");
}

template <class T>
auto put(const T& text, Rank<6>) -> decltype(cgt_text(text.data(), text.length())) {
  cgt_text(text.data(), text.length());
}

// A queue or a stack.
template <class T>
auto put(const T& adaptor, Rank<6>) -> decltype(void(sizeof(typename T::container_type))) {
  struct Opened : T {
    static void show(const T& closed) { value(closed.*&Opened::c); }
  };
  Opened::show(adaptor);
}

// The tracer gives this method to each of the student's own types.
template <class T>
auto put(const T& own, Rank<8>) -> decltype(own.cgt_fields()) {
  if (cgt_open("{\"fields\":{")) own.cgt_fields(), cgt_close("}}");
}

// An array whose size is a variable, which no template can take. `bytes` is of it and of its rows.
template <class T>
struct Grid {
  const T* first;
  const cgt_size* bytes;
};

template <class T>
void put(const Grid<T>& grid, Rank<8>) {
  const cgt_size whole = grid.bytes[0], row = grid.bytes[1];
  if (row == 0) return items(grid.first, whole / sizeof(T));
  if (!cgt_open("[")) return;
  for (cgt_size at = 0; cgt_has_item(at, whole / row); ++at) {
    value(Grid<T>{grid.first + at * (row / sizeof(T)), grid.bytes + 1});
  }
  cgt_close("]");
}

template <class T>
void value(const T& x) {
  constexpr bool is_number = __is_arithmetic(T) || __is_enum(T);
  if (is_number && cgt_is_unset(__builtin_addressof(x), sizeof x)) return cgt_unknown();
  put(x, Rank<8>());
}

// Streams, functions and iterators are left out.
template <class T>
void field(const char* name, const T& x) {
  if (!__is_same(decltype(put(x, Rank<8>())), Unknown)) cgt_key(name), value(x);
}

template <class T>
const void* address_shown(const T& x) {
  return (const void*)__builtin_addressof(x);
}

template <class T>
const void* address_shown(T* const& pointer) {
  return (const void*)pointer;
}

template <class T>
const void* write_whole(const cgt_variable* variable) {
  const T& x = *(const T*)variable->place;
  return field(variable->name, x), address_shown(x);
}

template <class T>
const void* write_one(const cgt_variable* variable) {
  T* pointer = *(T* const*)variable->place;
  cgt_room(pointer) >= sizeof(T) ? field(variable->name, *pointer) : field(variable->name, pointer);
  return (const void*)pointer;
}

template <class T>
const void* write_grid(const cgt_variable* variable) {
  return field(variable->name, Grid<T>{(const T*)variable->place, variable->bytes}),
         variable->place;
}

template <class T>
void show(const char* name, const T& x) {
  const void* place = (const void*)__builtin_addressof(x);
  cgt_note(place, sizeof x), cgt_add(name, place, write_whole<T>);
}

template <class T>
void show_one(const char* name, T* const& pointer) {
  cgt_add(name, &pointer, write_one<T>);
}

template <class T, class... Sizes>
void show_grid(const char* name, const T* first, Sizes... sizes) {
  const cgt_size bytes[] = {sizes..., 0};
  cgt_note(first, bytes[0]);
  if (sizeof bytes > sizeof cgt_list->bytes) return;
  __builtin_memcpy(cgt_add(name, (const void*)first, write_grid<T>)->bytes, bytes, sizeof bytes);
}

template <class T>
auto unset(const T* first, cgt_size bytes, Rank<1>) -> decltype(first->cgt_unset_fields()) {
  if (__is_trivially_constructible(T)) return cgt_unset(first, bytes);
  for (cgt_size at = 0; at < bytes / sizeof(T); ++at) first[at].cgt_unset_fields();
}

template <class T>
void unset(const T* first, cgt_size bytes, Rank<0>) {
  if (__is_trivially_constructible(T)) cgt_unset(first, bytes);
}

// `first` is the first item, if it is an array.
template <class T>
void unset(const T* first, cgt_size bytes) {
  unset(first, bytes, Rank<1>());
}

template <class T>
char result(const T& x) {
  return cgt_begin("return"), value(x), cgt_send();
}

// `Result{&frame}, x` is `x`, and the built-in comma takes over if that is void.
struct Result {
  char* frame;
  ~Result() {
    if (!*frame) cgt_tell(cgt_first);
  }
  template <class T>
  T&& operator,(T&& x) {
    cgt_tell(cgt_first);
    *frame = result(x);
    return static_cast<T&&>(x);
  }
};

template <class T>
auto index(cgt_axis axis, const char* name, cgt_use use, const T& at, Rank<1>)
    -> decltype(typename IfNoClass<T>::Then(), void(at % 1)) {
  cgt_indexed(axis, name, use, 1, at);
}

template <class T>
void index(cgt_axis axis, const char* name, cgt_use use, const T&, Rank<0>) {
  cgt_indexed(axis, name, use, 0, 0);
}

// `made(new T[counted(n)])`
static cgt_size last_count = 1;

template <class T>
T counted(T count) {
  return last_count = count, count;
}

template <class T>
T* made(T* block, bool is_array, bool has_value) {
  const cgt_size bytes = (is_array ? last_count : 1) * sizeof(T);
  if (!has_value) unset(block, bytes);
  return cgt_allocated((void*)block, bytes), block;
}

template <class T>
T* deleted(T* block) {
  return cgt_forget((void*)block), block;
}

}  // namespace cgt

template <class T>
T cgt_index(cgt_axis axis, const char* name, cgt_use use, T at) {
  cgt::index(axis, name, use, at, cgt::Rank<1>());
  return at;
}
