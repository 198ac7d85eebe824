package programmers;
public class Lesson42896 {
  public static void main(String[] args) { System.out.println("example"); }
  class Inner {
   private int solution(int[] a, int[] b) {
    int n = a.length;
    int[][] d = new int[n + 1][n + 1];
    for (int i = n - 1; i >= 0; i--)
      for (int j = n - 1; j >= 0; j--)
        d[i][j] = b[j] < a[i] ? b[j] + d[i][j + 1] : Math.max(d[i + 1][j], d[i + 1][j + 1]);
    return d[0][0];
   }
  }
}
