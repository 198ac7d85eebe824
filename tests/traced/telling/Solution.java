import java.util.*;
import java.util.function.*;

class Solution {
  static int count;
  static int say(String text) {
    System.out.println(text + ";count=" + count);
    return 0;
  }
  static int go(int i, int j, Map<Integer, Integer> memo) {
    say("i=" + i + ";j=" + j + ";memo=" + memo);
    if (i == 2 || memo.containsKey(i * 2 + j)) return 1;
    count++;
    say("i=" + i + ";j=" + j + ";memo=" + memo);
    int best;
    say("i=" + i + ";j=" + j + ";memo=" + memo + ";best=?");
    best = go(i + 1, j, memo) + go(i + 1, 1 + say("i=" + i + ";j=" + j + ";memo=" + memo + ";best=?"), memo);
    say("i=" + i + ";j=" + j + ";memo=" + memo + ";best=" + best);
    memo.put(i * 2 + j, best);
    return best + say("i=" + i + ";j=" + j + ";memo=" + memo + ";best=" + best);
  }
  static void trade() {
    List<Integer> hand = new ArrayList<>(List.of(1, 2, 3)), same = hand, pool = new ArrayList<>();
    IntSupplier move = () -> {
      say("hand=" + hand + ";pool=" + pool);
      pool.add(hand.remove(0));
      return say("hand=" + hand + ";pool=" + pool);
    };
    say("hand=" + hand + ";same=" + same + ";pool=" + pool);
    count = move.getAsInt() + say("hand=" + hand + ";same=" + same + ";pool=" + pool) + move.getAsInt();
    say("hand=" + hand + ";same=" + same + ";pool=" + pool);
  }
  static void leaveUnset() {
    for (int k = 0; k + say("k=" + k) < 2; k++) {
      boolean isOdd;
      int[] cells;
      say("k=" + k + ";isOdd=?;cells=?");
      if (k == 0) {
        cells = new int[] {k};
        say("k=" + k + ";isOdd=?;cells=" + Arrays.toString(cells));
      }
    }
    int step = 0;
    say("step=" + step);
    say("step=" + step);
    step = say("step=?" + "".repeat(++step));
    say("step=" + step);
  }
  static void play() {
    Map<Integer, Integer> memo = new TreeMap<>();
    Deque<Integer> queue = new ArrayDeque<>(List.of(1, 0, 0));
    say("memo=" + memo + ";queue=" + queue);
    while (!queue.isEmpty()) {
      say("memo=" + memo + ";queue=" + queue);
      go(queue.poll(), say("memo=" + memo + ";queue=" + queue), memo);
      say("memo=" + memo + ";queue=" + queue);
    }
  }
  public int solution(int[] left, int[] right) {
    play();
    trade();
    leaveUnset();
    return 1;
  }
}
