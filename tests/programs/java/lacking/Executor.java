// java.util.concurrent.Executors.newSingleThreadExecutor
public class Executor {
    public static void main(String[] args) throws Exception {
        try {
            java.util.concurrent.Executors.newSingleThreadExecutor().shutdown();
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
