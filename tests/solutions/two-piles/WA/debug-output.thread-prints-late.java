public class Main {
  static int best(int[] a, int[] b) {
    int n = a.length;
    int[][] d = new int[n + 1][n + 1];
    for (int i = n - 1; i >= 0; i--)
      for (int j = n - 1; j >= 0; j--)
        d[i][j] = b[j] < a[i] ? b[j] + d[i][j + 1] : Math.max(d[i + 1][j], d[i + 1][j + 1]);
    return d[0][0];
  }
  public static void main(String[] w) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int[] a = new int[in.nextInt()], b = new int[a.length];
    for (int i = 0; i < a.length; i++) a[i] = in.nextInt();
    for (int i = 0; i < a.length; i++) b[i] = in.nextInt();
    System.out.println(best(a, b));
    if (a.length == 2) new Thread(() -> {
      try { Thread.sleep(50); } catch (Exception e) {}
      System.out.println("late");
    }).start();
  }
}
