package cardgame;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Properties;

/** Runs a solution once for each deal, each time in a new class loader, so with fresh statics. */
public final class CardgameResident extends Thread {
  private static final long STACK_BYTES = 48L << 20; // less than a new process has
  private static final ThreadGroup SOLUTIONS = new ThreadGroup("solutions");

  private final ClassLoader loader;
  private final boolean isFunction;
  private final String owner;
  private boolean succeeded;

  private CardgameResident(ClassLoader loader, boolean isFunction, String owner) {
    super(SOLUTIONS, null, "main", STACK_BYTES);
    this.loader = loader;
    this.isFunction = isFunction;
    this.owner = owner;
  }

  /** Takes {@code program CLASS} or {@code function CLASS}. */
  public static void main(String[] words) throws Exception {
    String[] places = System.getProperty("java.class.path").split(":");
    URL[] path = new URL[places.length];
    for (int index = 0; index < places.length; index++) {
      path[index] = new File(places[index]).toURI().toURL();
    }
    boolean isFunction = words[0].equals("function");
    Properties properties = System.getProperties();
    InputStream go = new FileInputStream("/proc/self/fd/3");
    OutputStream done = new FileOutputStream("/proc/self/fd/4");
    while (go.read() >= 0) {
      try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
          InputStream input = new BufferedInputStream(new FileInputStream(".input"))) {
        System.setProperties((Properties) properties.clone());
        System.setIn(input);
        System.setOut(isFunction ? new CardgameHarness.Silence() : lent(FileDescriptor.out));
        System.setErr(lent(FileDescriptor.err));
        CardgameResident solution = new CardgameResident(loader, isFunction, words[1]);
        solution.start();
        joinAll();
        done.write(solution.succeeded ? 0 : 1);
      }
    }
  }

  /** Buffered as the real stream is, but closing it leaves the descriptor for the next deal. */
  private static PrintStream lent(FileDescriptor descriptor) {
    OutputStream kept =
        new FileOutputStream(descriptor) {
          @Override
          public void close() {}
        };
    return new PrintStream(new BufferedOutputStream(kept), true);
  }

  /** A thread that never ends is waited for until the supervisor gives this runtime up. */
  private static void joinAll() throws InterruptedException {
    Thread[] alive = new Thread[1];
    while (SOLUTIONS.enumerate(alive) > 0) {
      if (alive[0].isDaemon()) {
        Runtime.getRuntime().halt(1);
      }
      alive[0].join();
    }
  }

  @Override
  public void run() {
    try {
      Class<?> type = Class.forName(owner, false, loader);
      if (isFunction) {
        CardgameHarness.call(type);
      } else {
        Method main = type.getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
      }
      succeeded = true;
    } catch (Throwable anything) {
      succeeded = false; // a process of its own will tell what it was
    }
  }
}
