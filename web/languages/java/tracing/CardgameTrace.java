/**
 * Writes the records of a trace. An instance is the frame of a running method. It follows the
 * student's classes in their file, so it can import nothing.
 */
final class CardgameTrace {
  /** The tracer adds this to each of the student's classes, since the page cannot reflect. */
  interface Fields {
    /** Their names in one string, and then their values. */
    Object[] cardgameFields();
  }

  static final Object UNKNOWN = new Object();
  static final int READ = 1;
  static final int WRITE = 2;
  static final int UPDATE = READ | WRITE;
  private static final int MOST_LEVELS = 4;
  private static final int MOST_ITEMS = 64;
  private static final int MOST_ENTRIES = 200;
  private static final int MOST_CHARACTERS = 60;
  private static final int FULL_RECORD = 1 << 18;
  private static final int MOST_STEPS = setting("CARDGAME_STEPS", 5000);
  private static final int SIDE = setting("CARDGAME_SIDE", MOST_ITEMS);
  private static final java.io.PrintStream ERRORS = System.err;
  /** The tracer puts its pieces here. */
  private static String[] outline = {"OUTLINE"};
  private static int steps;
  private static String lastState;
  private static CardgameTrace running;

  private final StringBuilder record = new StringBuilder();
  private final java.util.ArrayDeque<Integer> rows = new java.util.ArrayDeque<>();
  private final CardgameTrace caller = running;
  private final java.util.function.Supplier<Object[]> globals;
  private Object[] locals;
  private Object result;
  private boolean hasResult;

  CardgameTrace(String name, int line, Object[] parameters,
      java.util.function.Supplier<Object[]> globals) {
    if (outline != null) {
      begin("outline").append(',').append(String.join("", outline));
      outline = null;
      send();
    }
    if (caller != null) {
      caller.state(caller.locals); // its line may have changed much by now
    }
    running = this;
    this.globals = globals;
    locals = parameters;
    lastState = null;
    begin("call").append(",\"").append(name).append("\",").append(line);
    variables(parameters, 0);
    send();
  }

  private static int setting(String name, int usual) {
    String value = System.getenv(name);
    return value == null ? usual : Integer.parseInt(value);
  }

  boolean line(int line, int statement) {
    if (steps++ >= MOST_STEPS) {
      System.out.flush();
      begin("cut");
      send();
      Runtime.getRuntime().halt(0);
    }
    System.out.write(0x1e);
    System.out.flush();
    begin("line").append(',').append(line).append(',').append(statement);
    return send();
  }

  boolean operand(int operand) {
    begin("operand").append(',').append(operand);
    return send();
  }

  boolean test(int statement, boolean truth) {
    begin("test").append(',').append(statement).append(',').append(truth);
    return send();
  }

  boolean state(Object[] now) {
    locals = now;
    Object[] fields = globals.get();
    begin("state");
    variables(locals, 0);
    variables(fields, 0);
    next().append('{');
    identities(fields);
    identities(locals); // of two with one name, the later counts
    record.append('}');
    String state = record.toString();
    boolean isKnown = state.equals(lastState);
    lastState = state;
    return isKnown || send();
  }

  /** The state is an argument so that it is written after the value has been computed. */
  <T> T result(T value, boolean state) {
    result = value;
    hasResult = true;
    return value;
  }

  void leave() {
    if (!hasResult) {
      state(locals); // none follows a line that throws
    }
    running = caller;
    lastState = null;
    begin("return");
    if (hasResult) {
      value(result, 0);
    }
    send();
  }

  int item(String name, int use, int index) {
    access(name, use, String.valueOf(index));
    return index;
  }

  int row(String name, int use, int index) {
    rows.push(index);
    return index;
  }

  int column(String name, int use, int index) {
    access(name, use, rows.pop() + "," + index);
    return index;
  }

  private void access(String name, int use, String indices) {
    for (int kind = READ; kind <= WRITE; kind++) {
      if ((use & kind) != 0) {
        begin(kind == READ ? "read" : "write").append(",\"" + name + "\"," + indices);
        send();
      }
    }
  }

  private StringBuilder begin(String kind) {
    record.setLength(0);
    return record.append("\036[\"").append(kind).append('"');
  }

  private boolean send() {
    record.append("]\n");
    byte[] bytes = record.toString().getBytes(java.nio.charset.StandardCharsets.UTF_8);
    ERRORS.write(bytes, 0, bytes.length);
    ERRORS.flush();
    return true;
  }

  /** Starts a value, after a comma if it needs one. */
  private StringBuilder next() {
    char last = record.charAt(record.length() - 1);
    return last == '[' || last == '{' || last == ':' ? record : record.append(',');
  }

  private void variables(Object[] all, int level) {
    String[] names = ((String) all[0]).split(" ");
    next().append('{');
    for (int at = 1; at < all.length; at++) {
      int start = record.length();
      next().append('"').append(names[at - 1]).append("\":");
      if (!value(all[at], level)) {
        record.setLength(start);
      }
    }
    record.append('}');
  }

  private void identities(Object[] all) {
    String[] names = ((String) all[0]).split(" ");
    for (int at = 1; at < all.length; at++) {
      if (!isScalar(all[at]) && all[at] != UNKNOWN) {
        next().append('"').append(names[at - 1]).append("\":");
        record.append(System.identityHashCode(all[at]));
      }
    }
  }

  /** False for what cannot be shown, such as a reader or a function. */
  private boolean value(Object value, int level) {
    if (value instanceof Fields || !isScalar(value)) {
      return compound(value, level);
    }
    String text = String.valueOf(value instanceof Enum ? ((Enum<?>) value).name() : value);
    if (value instanceof CharSequence) {
      boolean fits = text.length() <= MOST_CHARACTERS - 2;
      text('"' + (fits ? text : text.substring(0, MOST_CHARACTERS - 3) + "\u2026") + '"');
    } else if (value instanceof Character) {
      text("'" + text + "'");
    } else if (value instanceof Enum || text.endsWith("Infinity") || text.equals("NaN")) {
      text(text);
    } else {
      next().append(text);
    }
    return true;
  }

  private static boolean isScalar(Object value) {
    return value == null || value instanceof Number || value instanceof Boolean
        || value instanceof Character || value instanceof CharSequence || value instanceof Enum;
  }

  private void text(String text) {
    next().append('"');
    for (char one : text.toCharArray()) {
      if (one < ' ' || one == '"' || one == '\\') {
        record.append("\\u").append(Integer.toHexString(0x10000 | one).substring(1));
      } else {
        record.append(one);
      }
    }
    record.append('"');
  }

  private boolean compound(Object value, int level) {
    if (level == MOST_LEVELS || value == UNKNOWN) {
      text("?");
    } else if (value instanceof Fields) {
      next().append("{\"fields\":");
      variables(((Fields) value).cardgameFields(), level + 1);
      record.append('}');
    } else if (value instanceof java.util.Map) {
      next().append("{\"map\":");
      items(((java.util.Map<?, ?>) value).entrySet(), level);
      record.append('}');
    } else if (value instanceof java.util.Set) {
      next().append("{\"set\":");
      items((java.util.Set<?>) value, level + 1);
      record.append('}');
    } else if (value instanceof java.util.Map.Entry) {
      java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
      items(java.util.Arrays.asList(entry.getKey(), entry.getValue()), level + 1);
    } else if (value instanceof java.util.Collection) {
      items((java.util.Collection<?>) value, level + 1);
    } else if (value instanceof java.util.BitSet) {
      cells(value, ((java.util.BitSet) value).length(), level + 1);
    } else if (value.getClass().isArray()) {
      cells(value, java.lang.reflect.Array.getLength(value), level + 1);
    } else {
      text("?");
      return false;
    }
    return true;
  }

  private static int mostOf(int length) {
    return length > MOST_ITEMS ? SIDE : length;
  }

  private boolean goesOn(int at, int most) {
    boolean hasRoom = at < most && record.length() < FULL_RECORD;
    if (!hasRoom) {
      text("\u2026");
    }
    return hasRoom;
  }

  private void items(java.util.Collection<?> all, int level) {
    next().append('[');
    try {
      int most = all instanceof java.util.Set ? MOST_ENTRIES : mostOf(all.size());
      java.util.Iterator<?> rest = all.iterator();
      for (int at = 0; rest.hasNext() && goesOn(at, most); at++) {
        value(rest.next(), level);
      }
    } catch (java.util.ConcurrentModificationException stale) {
      text("?"); // a view of a list that has changed
    }
    record.append(']');
  }

  private void cells(Object array, int length, int level) {
    next().append('[');
    for (int at = 0; at < length && goesOn(at, mostOf(length)); at++) {
      value(cell(array, at), level);
    }
    record.append(']');
  }

  private static Object cell(Object array, int at) {
    return array instanceof Object[] ? ((Object[]) array)[at]
        : array instanceof int[] ? (Object) ((int[]) array)[at]
        : array instanceof long[] ? (Object) ((long[]) array)[at]
        : array instanceof boolean[] ? (Object) ((boolean[]) array)[at]
        : array instanceof char[] ? (Object) ((char[]) array)[at]
        : array instanceof short[] ? (Object) ((short[]) array)[at]
        : array instanceof byte[] ? (Object) ((byte[]) array)[at]
        : array instanceof float[] ? (Object) ((float[]) array)[at]
        : array instanceof double[] ? (Object) ((double[]) array)[at]
        : (Object) ((java.util.BitSet) array).get(at);
  }
}
