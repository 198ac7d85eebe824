import java.io.*;
import java.util.*;
public class Main {
  public static void main(String[] x) {
    try { System.setIn(new FileInputStream("sample.txt")); } catch (IOException e) { e.printStackTrace(); }
    Scanner s = new Scanner(System.in);
    int n = s.nextInt();
    int[] a = new int[n];
    for (int i = 1; i <= n; i++) a[i] = s.nextInt();
  }
}
