// java.util.logging.Logger
public class Logging {
    public static void main(String[] args) throws Exception {
        try {
            java.util.logging.Logger.getGlobal().info("start");
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
