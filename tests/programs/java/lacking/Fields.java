// java.lang.Class.getDeclaredFields
public class Fields {
    public static void main(String[] args) throws Exception {
        try {
            Fields.class.getDeclaredFields();
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
