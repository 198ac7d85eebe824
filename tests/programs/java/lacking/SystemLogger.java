// java.lang.System.getLogger
public class SystemLogger {
    public static void main(String[] args) throws Exception {
        try {
            System.getLogger("own");
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
