package cardgame.page;

import com.sun.tools.javac.api.JavacTool;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;

/** Starts javac in the page. */
final class Compiler {
  private Compiler() {}

  /** Whether it succeeded. Its messages go where the command's would. */
  static boolean compile(String[] options, String[] paths, String[] texts) {
    if (List.of(options).contains("-version")) {
      System.out.println("javac " + System.getProperty("java.version"));
      return true;
    }
    List<JavaFileObject> sources = new ArrayList<>();
    for (int index = 0; index < paths.length; index++) {
      sources.add(new MemoryFile(paths[index], texts[index]));
    }
    PrintWriter messages = new PrintWriter(System.err, true);
    return JavacTool.create()
        .getTask(messages, new MemoryFiles(), null, List.of(options), null, sources)
        .call();
  }
}
