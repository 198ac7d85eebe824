public class Main {
    static long[][][] best = new long[2001][2001][20];

    public static void main(String[] args) {
        System.out.println(best[0][0][new java.util.Scanner(System.in).nextInt() % 20]);
    }
}
