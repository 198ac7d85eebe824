import java.util.*;

class Solution {
  int[][] dp;
  List<Integer> hand = new ArrayList<>();
  class Counter {
    int count;
    void add(int card) { count += card; dp[0][1] = count; }
  }
  static void fail(int[] cards) { cards[9] = 1; }
  public int solution(int[] left, int[] right) {
    this.dp = new int[2001][2001];
    for (int[] row : dp) Arrays.fill(row, -1);
    Counter counter = new Counter();
    Arrays.stream(left).forEach(card -> {
      counter.add(card);
    });
    try { fail(right); } catch (RuntimeException fault) { hand.add(9); }
    for (;;) {
      return this.dp[0][1];
    }
  }
}
