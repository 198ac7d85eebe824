// The call of a C++ solution that takes and returns any usual type. The macros come from the
// command line. All but the call stands before the solution and includes nothing, so that the
// solution's macros cannot reach it, and a missing #include stays missing. It must compile as
// C++98.
extern "C" {
void cardgame_seek(int index);
int cardgame_has_item();
long long cardgame_read_integer();
double cardgame_read_real();
int cardgame_read_boolean();
const char* cardgame_read_text(unsigned long* size);
void cardgame_write(const char* text);
void cardgame_write_integer(long long value);
void cardgame_write_real(double value);
void cardgame_write_text(const char* text, unsigned long size);
int cardgame_shows();
}

// A type that does not fit its shape fails to compile here, and is then no `solution` at all.
struct cardgame_number {
  template <class Number>
  static void write(Number value) {
    const bool is_whole = static_cast<Number>(0.5) == 0;
    if (is_whole) cardgame_write_integer(static_cast<long long>(value));
    if (!is_whole) cardgame_write_real(static_cast<double>(value));
  }
};

struct cardgame_integer : cardgame_number {
  template <class Number>
  static void read(Number& value) {
    value = static_cast<Number>(cardgame_read_integer()) * 1;
  }
};

struct cardgame_real : cardgame_number {
  template <class Number>
  static void read(Number& value) {
    value = static_cast<Number>(cardgame_read_real()) * 1;
  }
};

struct cardgame_boolean {
  template <class Boolean>
  static void read(Boolean& value) {
    value = static_cast<Boolean>(cardgame_read_boolean()) * 1;
  }
  static void write(bool value) { cardgame_write(value ? "true" : "false"); }
};

struct cardgame_text {
  template <class Text>
  static void read(Text& value) {
    unsigned long size = 0;
    const char* text = cardgame_read_text(&size);
    value.append(text, size);
  }
  template <class Text>
  static void write(const Text& value) {
    cardgame_write_text(value.c_str(), value.size());
  }
  static void write(const char* text) { cardgame_write_text(text, __builtin_strlen(text)); }
};

template <class Item>
struct cardgame_list {
  template <class List>
  static void read(List& list) {
    while (cardgame_has_item() != 0) {
      typename List::value_type item = typename List::value_type();
      Item::read(item);
      list.push_back(item);
    }
  }
  template <class List>
  static void write(const List& list) {
    cardgame_write("[");
    for (typename List::const_iterator item = list.begin(); item != list.end(); ++item) {
      if (item != list.begin()) cardgame_write(",");
      Item::write(typename List::value_type(*item));
    }
    cardgame_write("]");
  }
};

// It becomes whichever type the solution declares, by value or by reference.
template <class Shape, int index>
struct cardgame_argument {
  template <class Value>
  static Value& made(const Value* /*without its const*/) {
    Value* value = new Value();
    cardgame_seek(index);
    Shape::read(*value);
    return *value;
  }
  template <class Value>
  operator Value&() const {
    return made(static_cast<Value*>(0));  // NOLINT(modernize-use-nullptr): C++98 has none
  }
};

template <class Shape, class Value>
void cardgame_answer(const Value& value) {
  Shape::write(value);
}

#include CARDGAME_SOLUTION

extern "C" void cardgame_typed_call() {
#ifdef _GLIBCXX_IOSTREAM
  // What is thrown away should cost no time.
  if (!cardgame_shows()) std::cout.setstate(std::ios::failbit);
#endif
  cardgame_answer<CARDGAME_RESULT>(solution(CARDGAME_ARGUMENTS));
}
