// java.lang.String.getBytes
public class Korean {
    public static void main(String[] args) throws Exception {
        try {
            "카드".getBytes("EUC-KR");
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
