package cardgame;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds and starts a Java solution. A lambda or a regex would slow each call. */
public final class CardgameHarness {
  private static final String NOT_THE_USERS =
      "(cardgame\\.Cardgame|kotlin\\.|org\\.jetbrains\\.|org\\.intellij\\.|META-INF|module-info).*";

  private CardgameHarness() {}

  /** What a function prints is thrown away, and should not cost it time. */
  static final class Silence extends PrintStream {
    Silence() {
      super(OutputStream.nullOutputStream());
    }

    @Override
    public void print(String text) {}

    @Override
    public void print(int number) {}

    @Override
    public PrintStream format(String pattern, Object... values) {
      return this;
    }
  }

  /** Either {@code find PLACE TYPE...}, which prints what to start, or {@code call CLASS}. */
  public static void main(String[] words) throws Throwable {
    if (words[0].equals("call")) {
      if (System.getenv("CARDGAME_SHOW") == null) {
        System.setOut(new Silence());
      }
      call(load(words[1]));
      System.exit(0);
    }
    List<String> types = Arrays.asList(words).subList(2, words.length);
    List<String> withMain = new ArrayList<>();
    List<String> withSolution = new ArrayList<>();
    for (String name : classesIn(words[1])) {
      for (Method method : load(name).getDeclaredMethods()) {
        if (isMain(method)) {
          addByRank(withMain, name, "Main");
        } else if (method.getName().equals("solution") && typesOf(method).equals(types)
            && !Modifier.isAbstract(method.getModifiers()) && !method.isBridge()) {
          addByRank(withSolution, name, "Solution");
        }
      }
    }
    System.out.println("main=" + String.join(" ", withMain));
    System.out.println("solution=" + String.join(" ", withSolution));
  }

  /** Keeps the likeliest class first. */
  private static void addByRank(List<String> names, String name, String usual)
      throws ClassNotFoundException {
    if (!names.contains(name)) {
      boolean isBetter = !names.isEmpty() && rank(name, usual) > rank(names.get(0), usual);
      names.add(isBetter ? 0 : names.size(), name);
    }
  }

  /** A judge never starts a nested class, so beside another it is an old attempt. */
  private static int rank(String name, String usual) throws ClassNotFoundException {
    Class<?> type = load(name);
    return (type.getEnclosingClass() == null ? 4 : 0)
        + (type.getSimpleName().equals(usual) ? 2 : 0)
        + (Modifier.isPublic(type.getModifiers()) ? 1 : 0);
  }

  /** From JDK 25 on, main need not be static or take the arguments. */
  private static boolean isMain(Method method) {
    boolean takesWords = typesOf(method).equals(List.of("java.lang.String[]"));
    return method.getName().equals("main")
        && (Runtime.version().feature() >= 25
            ? takesWords || method.getParameterCount() == 0
            : takesWords && Modifier.isStatic(method.getModifiers()));
  }

  private static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(name, false, CardgameHarness.class.getClassLoader());
  }

  /** The user's own, in a folder or a jar. The page has no disk, and replaces this method. */
  private static List<String> classesIn(String path) throws IOException {
    Path place = Path.of(path);
    Path root =
        Files.isDirectory(place)
            ? place
            : FileSystems.newFileSystem(place, (ClassLoader) null).getPath("/");
    List<String> names = new ArrayList<>();
    for (Object file : Files.walk(root).sorted().toArray()) {
      String name = root.relativize((Path) file).toString().replace('/', '.');
      if (name.endsWith(".class") && !name.matches(NOT_THE_USERS)) {
        names.add(name.substring(0, name.length() - ".class".length()));
      }
    }
    return names;
  }

  private static List<String> typesOf(Method method) {
    List<String> types = new ArrayList<>();
    for (Class<?> type : method.getParameterTypes()) {
      types.add(type.getTypeName());
    }
    return types;
  }

  private static Object readField(String line) {
    String[] words = line.split(" ");
    int[] values = new int[words.length - 1];
    for (int index = 0; index < values.length; index++) {
      values[index] = Integer.parseInt(words[index + 1]);
    }
    return words[0].equals("list") ? values : Integer.valueOf(values[0]);
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
  }

  private static String literal(Object value) {
    if (value instanceof Character) {
      return "'" + value + "'";
    }
    return value instanceof CharSequence ? "\"" + value + "\"" : String.valueOf(value);
  }

  static void call(Class<?> owner) throws Throwable {
    String[] lines;
    try (InputStream file = new FileInputStream("arguments.txt")) {
      lines = new String(file.readAllBytes()).split("\n");
    }
    Object[] values = new Object[lines.length];
    Class<?>[] types = new Class<?>[lines.length];
    for (int index = 0; index < lines.length; index++) {
      values[index] = readField(lines[index]);
      types[index] = values[index] instanceof int[] ? int[].class : int.class;
    }
    Method solution = owner.getDeclaredMethod("solution", types);
    solution.setAccessible(true);
    try (OutputStream file = new FileOutputStream("answer.txt")) {
      Object instance = Modifier.isStatic(solution.getModifiers()) ? null : create(owner);
      file.write(literal(solution.invoke(instance, values)).getBytes());
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }
}
