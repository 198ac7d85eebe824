public class Main {
  public static void main(String[] words) throws Exception {
    System.in.read();
    String name = java.util.concurrent.Executors.defaultThreadFactory().newThread(null).getName();
    int thousands = Integer.parseInt(name.split("-")[1]) / 2000;
    boolean hasFile = new java.io.File("note.txt").exists();
    System.out.println(thousands + " " + System.getProperty("note") + " " + hasFile);
  }
}
