class Solution {
  int[][] dp;
  int go(int[] left, int[] right, int i, int j) {
    if (i == left.length || j == right.length) return 0;
    if (dp[i][j] >= 0) return dp[i][j];
    dp[i][j] = Math.max(go(left, right, i + 1, j), go(left, right, i + 1, j + 1));
    if (left[i] >= right[j])
      dp[i][j] = go(left, right, i, j + 1) + right[j];
    return dp[i][j];
  }
  public int solution(int[] left, int[] right) {
    dp = new int[left.length][right.length];
    for (int[] row : dp) java.util.Arrays.fill(row, -1);
    return go(left, right, 0, 0);
  }
}
