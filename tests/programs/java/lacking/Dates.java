// java.util.Date
public class Dates {
    public static void main(String[] args) throws Exception {
        try {
            System.out.println(new java.util.Date(0) + " " + java.time.LocalDate.now());
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
