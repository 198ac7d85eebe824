import java.util.*; import java.io.*; import com.sun.tools.javac.util.Pair;
public class Main {
    static int N; static int[] L, R; static int[][] dp; 
    public static void main(String[] args) throws Exception {
        Scanner sc = new Scanner(System.in); 
        N = sc.nextInt(); L = new int[N]; R = new int[N]; dp = new int[N][N];
        for (int i = 0; i < N; i++) L[i] = sc.nextInt();
        for (int i = 0; i < N; i++) R[i] = sc.nextInt();
        for (int[] d : dp) Arrays.fill(d, -1);
        System.out.println(go(0, 0));
    }
    static int go(int l, int r) {
        if (l == N || r == N) return 0;
        if (dp[l][r] != -1) return dp[l][r];
        if (L[l] > R[r]) return dp[l][r] = go(l, r + 1) + R[r];
        return dp[l][r] = Math.max(go(l + 1, r), go(l + 1, r + 1));
    }
}
