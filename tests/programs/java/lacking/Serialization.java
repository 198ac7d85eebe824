// java.io.ObjectOutputStream
public class Serialization {
    public static void main(String[] args) throws Exception {
        try {
            new java.io.ObjectOutputStream(System.out).writeObject(1);
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
