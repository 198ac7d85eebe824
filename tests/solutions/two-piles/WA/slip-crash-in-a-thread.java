import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static int[] a, b;
    static Integer[][] dp;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine());
        a = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        b = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        dp = new Integer[n][n];
        Thread t = new Thread(null, () -> System.out.println(f(0, 0)), "big", 1 << 26);
        t.start();
        t.join();
    }

    static int f(int i, int j) {
        if (i == n || j == n) return 0;
        if (dp[i][j] != -1) return dp[i][j]; // int 배열에서 바꾸다가 그대로 둠
        if (a[i] > b[j]) return dp[i][j] = f(i, j + 1) + b[j];
        return dp[i][j] = Math.max(f(i + 1, j), f(i + 1, j + 1));
    }
}
