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
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

  /** Either {@code find PLACE}, which prints what to start, or {@code call CLASS}. */
  public static void main(String[] words) throws Throwable {
    if (words[0].equals("call")) {
      if (System.getenv("CARDGAME_SHOW") == null) {
        System.setOut(new Silence());
      }
      call(load(words[1]));
      System.exit(0);
    }
    List<String> withMain = new ArrayList<>();
    List<String> withSolution = new ArrayList<>();
    for (String name : classesIn(words[1])) {
      for (Method method : load(name).getDeclaredMethods()) {
        if (isMain(method)) {
          addByRank(withMain, name, "Main");
        } else if (isSolution(method)) {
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

  /** The property is such as {@code int[]|long[],boolean}. */
  private static boolean isSolution(Method method) {
    String[] allowed = System.getProperty("cardgame.types").split(",");
    List<String> types = typesOf(method);
    boolean fits = method.getName().equals("solution") && types.size() == allowed.length;
    for (int index = 0; fits && index < allowed.length; index++) {
      fits = ("|" + allowed[index] + "|").contains("|" + types.get(index) + "|");
    }
    return fits && !Modifier.isAbstract(method.getModifiers()) && !method.isBridge();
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

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
  }

  /** Of two, such as for int and for long, the judge calls the narrower. */
  private static Method solutionIn(Class<?> owner) {
    Method best = null;
    for (Method method : owner.getDeclaredMethods()) {
      if (isSolution(method) && (best == null || wideTypesIn(method) < wideTypesIn(best))) {
        best = method;
      }
    }
    return best;
  }

  private static int wideTypesIn(Method method) {
    int count = 0;
    for (String type : typesOf(method)) {
      count += type.startsWith("double") ? 2 : type.startsWith("long") ? 1 : 0;
    }
    return count;
  }

  static void call(Class<?> owner) throws Throwable {
    Method solution = solutionIn(owner);
    Object[] values;
    try (InputStream file = new FileInputStream("arguments.txt")) {
      String text = new String(file.readAllBytes(), StandardCharsets.UTF_8);
      values = new CardgameValues(text).arguments(solution.getParameterTypes());
    }
    solution.setAccessible(true);
    try (OutputStream file = new FileOutputStream("answer.txt")) {
      Object instance = Modifier.isStatic(solution.getModifiers()) ? null : create(owner);
      StringBuilder answer = new StringBuilder();
      CardgameValues.write(solution.invoke(instance, values), answer);
      file.write(answer.toString().getBytes(StandardCharsets.UTF_8));
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }
}
