// java.nio.file.Path.of
public class Paths {
    public static void main(String[] args) throws Exception {
        try {
            java.nio.file.Files.readString(java.nio.file.Path.of("/dev/stdin"));
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
