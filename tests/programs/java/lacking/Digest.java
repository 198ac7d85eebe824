// java.security.MessageDigest
public class Digest {
    public static void main(String[] args) throws Exception {
        try {
            java.security.MessageDigest.getInstance("MD5");
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
