// java.io.PrintWriter
public class TemporaryFile {
    public static void main(String[] args) throws Exception {
        new java.io.PrintWriter("/tmp/log.txt").close();
    }
}
