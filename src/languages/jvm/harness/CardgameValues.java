package cardgame;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/** Reads arguments from JSON as we write it, and writes a result. The JDK has no JSON. */
final class CardgameValues {
  private final String text;
  private int at;

  CardgameValues(String text) {
    this.text = text;
  }

  Object[] arguments(Class<?>[] types) {
    Object[] values = new Object[types.length];
    for (int index = 0; hasItem(); index++) {
      values[index] = read(types[index]);
    }
    return values;
  }

  /** At an array's start, or after an item of it. */
  private boolean hasItem() {
    at += text.charAt(at) == '[' ? 1 : text.charAt(at) == ',' ? 2 : 0;
    boolean ends = text.charAt(at) == ']';
    at += ends ? 1 : 0;
    return !ends;
  }

  private Object read(Class<?> type) {
    if (type.isArray()) {
      return readArray(type.getComponentType());
    }
    if (type == String.class) {
      return readText();
    }
    int start = at;
    while (text.charAt(at) != ',' && text.charAt(at) != ']') {
      at++;
    }
    String word = text.substring(start, at);
    if (type == int.class) {
      return Integer.valueOf(word);
    }
    if (type == long.class) {
      return Long.valueOf(word);
    }
    return type == double.class ? (Object) Double.valueOf(word) : Boolean.valueOf(word);
  }

  /** The page's runtime has no Array.set or Array.get. */
  private Object readArray(Class<?> itemType) {
    List<Object> items = new ArrayList<>();
    while (hasItem()) {
      items.add(read(itemType));
    }
    Object array = Array.newInstance(itemType, items.size());
    for (int index = 0; index < items.size(); index++) {
      Object item = items.get(index);
      if (array instanceof int[]) {
        ((int[]) array)[index] = (Integer) item;
      } else if (array instanceof long[]) {
        ((long[]) array)[index] = (Long) item;
      } else if (array instanceof double[]) {
        ((double[]) array)[index] = (Double) item;
      } else if (array instanceof boolean[]) {
        ((boolean[]) array)[index] = (Boolean) item;
      } else {
        ((Object[]) array)[index] = item;
      }
    }
    return array;
  }

  private String readText() {
    StringBuilder value = new StringBuilder();
    for (at++; text.charAt(at) != '"'; at++) {
      char letter = text.charAt(at);
      if (letter == '\\' && text.charAt(++at) == 'u') {
        letter = (char) Integer.parseInt(text.substring(at + 1, at + 5), 16);
        at += 4;
      } else if (letter == '\\') {
        letter = "\b\f\n\r\t\"\\".charAt("bfnrt\"\\".indexOf(text.charAt(at)));
      }
      value.append(letter);
    }
    at++;
    return value.toString();
  }

  private static Object itemOf(Object array, int index) {
    if (array instanceof int[]) {
      return ((int[]) array)[index];
    }
    if (array instanceof long[]) {
      return ((long[]) array)[index];
    }
    if (array instanceof double[]) {
      return ((double[]) array)[index];
    }
    if (array instanceof boolean[]) {
      return ((boolean[]) array)[index];
    }
    return array instanceof Object[] ? ((Object[]) array)[index] : Array.get(array, index);
  }

  /** Programmers takes a list in place of an array. */
  static void write(Object given, StringBuilder json) {
    Object value = given instanceof List ? ((List<?>) given).toArray() : given;
    if (value instanceof CharSequence) {
      writeText(value.toString(), json);
    } else if (value != null && value.getClass().isArray()) {
      json.append('[');
      for (int index = 0; index < Array.getLength(value); index++) {
        write(itemOf(value, index), json.append(index > 0 ? "," : ""));
      }
      json.append(']');
    } else {
      json.append(value instanceof Character ? "'" + value + "'" : value);
    }
  }

  private static void writeText(String value, StringBuilder json) {
    json.append('"');
    for (char letter : value.toCharArray()) {
      if (letter < ' ' || letter == '"' || letter == '\\') {
        json.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
      } else {
        json.append(letter);
      }
    }
    json.append('"');
  }
}
