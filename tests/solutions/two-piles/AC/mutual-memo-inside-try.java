import java.io.*;
import java.util.*;
public class Main implements Runnable {
    int[] a, b; int[][] memo;
    public static void main(String[] args) { new Thread(null, new Main(), "", 1 << 26).start(); }
    int take(int i, int j) { return b[j] + best(i, j + 1); }
    int drop(int i, int j) { return Math.max(best(i + 1, j), best(i + 1, j + 1)); }
    int best(int i, int j) {
        if (i == a.length || j == b.length) return 0;
        try {
            if (memo[i][j] == 0) memo[i][j] = 1 + (a[i] > b[j] ? take(i, j) : drop(i, j));
            return memo[i][j] - 1;
        } catch (ArrayIndexOutOfBoundsException e) { return 0; }
    }
    @Override public void run() {
        try (BufferedReader br = new BufferedReader(new InputStreamReader(System.in, "UTF-8"))) {
            int n = Integer.parseInt(br.readLine().trim());
            List<int[]> rows = br.lines().limit(2).map(l -> Arrays.stream(l.trim().split(" +")).mapToInt(Integer::parseInt).toArray()).toList();
            a = rows.get(0); b = rows.get(1); memo = new int[n][n];
            System.out.println(new StringBuilder().append(best(0, 0)));
        } catch (IOException e) { e.printStackTrace(); }
    }
}
