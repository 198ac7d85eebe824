package boj;

import java.io.*;
import java.util.*;
import java.util.function.*;

public class Main {
  static Integer[][] memo;
  static int[] left, right;
  static StringTokenizer words;
  record Pair(int i, int j) {}
  static class Node implements Comparable<Node> {
    final int score;
    Node(int score) { this.score = score; }
    public int compareTo(Node other) { return score - other.score; }
  }
  static int go(int i, int j) {
    if (i == n || j == n) return 0;
    if (memo[i][j] != null) return memo[i][j];
    int best;
    if (right[j] < left[i]) best = right[j] + go(i, j + 1);
    else best = Math.max(go(i + 1, j), go(i + 1, j + 1));
    return memo[i][j] = best;
  }
  static int n;
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    left = new int[n]; right = new int[n]; memo = new Integer[2001][];
    for (int i = 0; i < n; i++) left[i] = in.nextInt();
    for (int i = 0; i < n; i++) right[i] = in.nextInt();
    for (int i = 0; i < n; i++) memo[i] = new Integer[n];
    Thread deep = new Thread(null, () -> System.out.println(go(0, 0)), "", 1 << 26);
    deep.start();
    deep.join();
    long[] sums;
    sums = new long[] {Long.MAX_VALUE, 0};
    IntUnaryOperator add = i -> (int) (sums[1] += i);
    Map<Pair, String> names = new HashMap<>();
    Queue<Node> queue = new PriorityQueue<>(List.of(new Node(4)));
    Set<Character> letters = new TreeSet<>(Set.of('a'));
    outer:
    for (int card : left)
      while (true) {
        switch (card) {
          case 3: int three = add.applyAsInt(card); continue outer;
          default: names.put(new Pair(card, 0), "카드\n"); break outer;
        }
      }
    switch (n) { case 3 -> sums[1]++; default -> throw new Error(); }
    try (PrintWriter out = new PrintWriter(System.out)) {
      out.println(Arrays.stream(left).map(card -> card * 2).sum());
    }
    n = 0;
  }
}
