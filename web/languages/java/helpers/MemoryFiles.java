package cardgame.page;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.StandardLocation;

/** What javac sees: the module java.base, and the rest of the JDK as if on the class path. */
final class MemoryFiles implements JavaFileManager {
  private static final Location BASE = StandardLocation.locationFor("java.base");
  private static final Set<String> BASE_PACKAGES = Set.of(packagesOfBase());

  static native String[] packagesOfBase();

  static native String[] namesIn(String folder);

  static native byte[] read(String name);

  static native void write(String name, byte[] bytes);

  @Override
  public Iterable<JavaFileObject> list(
      Location place, String packageName, Set<Kind> kinds, boolean recurses) {
    Location home = BASE_PACKAGES.contains(packageName) ? BASE : StandardLocation.CLASS_PATH;
    List<JavaFileObject> files = new ArrayList<>();
    // The compiler's own classes are in the pack, but its module hides them from a solution.
    boolean isHidden = packageName.isEmpty() || packageName.startsWith("com.sun.tools.javac.");
    if (place == home && !isHidden) {
      for (String name : namesIn(packageName.replace('.', '/'))) {
        files.add(new MemoryFile(name, null));
      }
    }
    return files;
  }

  @Override
  public String inferBinaryName(Location place, JavaFileObject file) {
    return file.getName().replace('/', '.');
  }

  @Override
  public boolean hasLocation(Location place) {
    return place == BASE
        || place == StandardLocation.SYSTEM_MODULES
        || place == StandardLocation.CLASS_PATH
        || place == StandardLocation.CLASS_OUTPUT;
  }

  @Override
  public Iterable<Set<Location>> listLocationsForModules(Location place) {
    return place == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
  }

  @Override
  public String inferModuleName(Location place) {
    return BASE.getName();
  }

  @Override
  public Location getLocationForModule(Location place, String module) {
    return null;
  }

  /** It is asked only for module-info. */
  @Override
  public JavaFileObject getJavaFileForInput(Location place, String name, Kind kind) {
    return place == BASE && kind == Kind.CLASS ? new MemoryFile(name, null) : null;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location place, String name, Kind kind, FileObject sibling) {
    return new MemoryFile(name.replace('.', '/'), null);
  }

  @Override
  public FileObject getFileForInput(Location place, String packageName, String name) {
    return null;
  }

  @Override
  public FileObject getFileForOutput(
      Location place, String packageName, String name, FileObject sibling) {
    return null;
  }

  @Override
  public boolean contains(Location place, FileObject file) {
    return true;
  }

  @Override
  public boolean isSameFile(FileObject one, FileObject other) {
    return one == other;
  }

  @Override
  public ClassLoader getClassLoader(Location place) {
    return null;
  }

  @Override
  public boolean handleOption(String option, Iterator<String> rest) {
    return false;
  }

  @Override
  public int isSupportedOption(String option) {
    return -1;
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
