import java.util.*;
class Solution {
    public int solution(int[] left, int[] right) {
        int n = left.length;
        int[][] dp = new int[n + 1][n + 1];
        Arrays.fill(dp, 0);
        for (int i = n - 1; i >= 0; i--) for (int j = n - 1; j >= 0; j--) {
            dp[i][j] = Math.max(dp[i + 1][j], dp[i + 1][j + 1]);
            if (left[i] > right[j]) dp[i][j] = Math.max(dp[i][j], dp[i][j + 1] + right[j]);
        }
        return dp[0][0];
    }
}
