package cardgame.page;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassWriter;

/** Run at build time: prints the page's class library, as classfile/library.ts reads it. */
final class Packer {
  /** By module. Of its other classes, the pack has only the names of those that can be imported. */
  private static final Map<String, Pattern> WANTED =
      Map.of(
          "java.base",
          Pattern.compile(
              "module-info|java/.*"
                  + "|jdk/internal/(access|math|misc|ref|reflect|util|vm)/.*"
                  + "|sun/(nio/cs|reflect|security/action|text/resources/cldr|util/locale)/.*"
                  + "|sun/util/(spi/.*|resources/(LocaleData|OpenListResourceBundle).*)"),
          "java.compiler",
          Pattern.compile("javax/.*"),
          "java.desktop",
          Pattern.compile("java/awt/(Point|geom/Point2D)(\\$.*)?"),
          "jdk.compiler",
          Pattern.compile("com/sun/(source|tools/javac|tools/doclint)/(?!.*_(ja|zh_CN)$).*"));

  private final Map<String, byte[]> classes = new TreeMap<>();

  private Packer() {}

  /** Takes a folder of further classes. */
  public static void main(String[] words) throws IOException {
    Packer packer = new Packer();
    for (Module module : ModuleLayer.boot().modules()) {
      packer.add(module);
    }
    for (Map.Entry<String, Path> file : classesIn(Path.of(words[0])).entrySet()) {
      packer.classes.put(file.getKey(), Files.readAllBytes(file.getValue()));
    }
    packer.print();
  }

  private static Map<String, Path> classesIn(Path folder) throws IOException {
    Map<String, Path> found = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.filter(one -> one.toString().endsWith(".class")).toList()) {
        found.put(folder.relativize(path).toString().replaceAll("\\.class$", ""), path);
      }
    }
    return found;
  }

  private static boolean canBeImported(Module module, String name) {
    int slash = name.lastIndexOf('/');
    if (slash < 0 || name.contains("$")) {
      return false;
    }
    String dotted = name.replace('/', '.');
    return module.isExported(dotted.substring(0, slash))
        && Modifier.isPublic(Class.forName(module, dotted).getModifiers());
  }

  /** Without what only a debugger or a verifier reads, which is a third of it. */
  private static byte[] stripped(byte[] file) {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(file).accept(writer, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return writer.toByteArray();
  }

  private void add(Module module) throws IOException {
    Pattern wanted = WANTED.get(module.getName());
    Path folder = Path.of(URI.create("jrt:/" + module.getName()));
    for (Map.Entry<String, Path> file : classesIn(folder).entrySet()) {
      String name = file.getKey();
      if (wanted != null && wanted.matcher(name).matches()) {
        classes.put(name, stripped(Files.readAllBytes(file.getValue())));
      } else if (canBeImported(module, name)) {
        classes.put(name, new byte[0]);
      }
    }
  }

  private void print() throws IOException {
    ModuleDescriptor base = Object.class.getModule().getDescriptor();
    StringBuilder index = new StringBuilder(String.join(" ", new TreeSet<>(base.packages())));
    ByteArrayOutputStream contents = new ByteArrayOutputStream();
    for (Map.Entry<String, byte[]> file : classes.entrySet()) {
      index.append('\n').append(file.getKey()).append(' ').append(file.getValue().length);
      contents.write(file.getValue());
    }
    System.out.print(index + "\n\n");
    contents.writeTo(System.out);
    System.out.flush();
  }
}
