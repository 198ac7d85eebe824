package cardgame.page;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A source file with its text, or a class file that the page holds. */
final class MemoryFile extends SimpleJavaFileObject {
  /** Only names are asked for, and a URI for each class of the library would be slow. */
  private static final URI NOWHERE = URI.create("file:/");

  private final String name;
  private final String text;

  /** The name of a class has slashes and no extension, and its text is null. */
  MemoryFile(String name, String text) {
    super(NOWHERE, text == null ? Kind.CLASS : Kind.SOURCE);
    this.name = name;
    this.text = text;
  }

  @Override
  public String getName() {
    return name;
  }

  String getSimpleName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind wanted) {
    return getSimpleName().equals(simpleName + wanted.extension);
  }

  @Override
  public CharSequence getCharContent(boolean ignoresErrors) {
    return text;
  }

  @Override
  public InputStream openInputStream() {
    return new ByteArrayInputStream(MemoryFiles.read(name));
  }

  @Override
  public OutputStream openOutputStream() {
    return new ByteArrayOutputStream() {
      @Override
      public void close() {
        MemoryFiles.write(name, toByteArray());
      }
    };
  }
}
