public class ExitInsideTry {
    public static void main(String[] args) {
        try {
            System.out.print("before");
            System.exit(259);
        } catch (Throwable thrown) {
            System.out.println("caught");
        } finally {
            System.out.println("finally");
        }
    }
}
