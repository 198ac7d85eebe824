package app;
import java.util.Scanner;
import rules.Game;
public class App {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int[] left = new int[n], right = new int[n];
    for (int i = 0; i < n; i++) left[i] = in.nextInt();
    for (int i = 0; i < n; i++) right[i] = in.nextInt();
    System.out.println(Game.play(n, left, right));
  }
}
