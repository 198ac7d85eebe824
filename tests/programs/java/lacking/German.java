// java.lang.String.format
public class German {
    public static void main(String[] args) throws Exception {
        try {
            String.format(java.util.Locale.GERMANY, "%,d", 1234567);
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
