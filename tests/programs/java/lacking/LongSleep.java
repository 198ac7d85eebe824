// Thread.sleep
public class LongSleep {
    public static void main(String[] args) throws Exception {
        try {
            Thread.sleep(1500);
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
