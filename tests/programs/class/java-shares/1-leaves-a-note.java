public class Main {
  public static void main(String[] words) throws Exception {
    System.in.read();
    // A static of the library counts these.
    for (int i = 0; i < 2000; i++) java.util.concurrent.Executors.defaultThreadFactory();
    System.setProperty("note", "was here");
    new java.io.FileOutputStream("note.txt").close();
    System.out.println(0);
  }
}
