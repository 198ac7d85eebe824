public class Main {
    static int best(int i, int j) {
        return Math.max(best(i + 1, j), best(i + 1, j + 1));
    }

    public static void main(String[] args) {
        new java.util.Scanner(System.in).nextInt();
        System.out.println(best(0, 0));
    }
}
