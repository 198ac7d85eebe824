class Math { static int max(int a, int b) { return a > b ? a : b; } }
class Integer {}
/* public class Old */ class Solution {
  static int best(int[] a, int[] b) {
    int n = a.length;
    int[][] d = new int[n + 1][n + 1];
    for (int i = n - 1; i >= 0; i--)
      for (int j = n - 1; j >= 0; j--)
        d[i][j] = b[j] < a[i] ? b[j] + d[i][j + 1] : Math.max(d[i + 1][j], d[i + 1][j + 1]);
    return d[0][0];
  }
  public int solution(int[] a, int[] b) { return best(a, b); }
}
