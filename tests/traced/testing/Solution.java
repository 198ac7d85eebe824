class Solution {
  static final boolean ALWAYS = true;

  void say(String text) {
    System.out.println(text);
  }

  int forever(int n) {
    while (ALWAYS) {
      if (--n < 0 || n == 1) { say("+n == 1"); return n; }
    }
  }

  public int solution(int[] left, int[] right) {
    final int first, second;
    Object boxed = left.length;
    Boolean yes = true;
    if (!yes || (first = left[0]) < 0) return 7;
    say("-!yes || (first = left[0]) < 0");
    if (yes && (second = left[1]) > 0 && second < first) say("+yes && (second = left[1]) > 0 && second < first");
    if (!(boxed instanceof Integer n) || // a remark
        n > 5) return 7;
    else if (n > 1 && (left[0] == 9 || left[1] == 9)) return 7;
    say("-!(boxed instanceof Integer n) || n > 5\n-left[0] == 9 || left[1] == 9");
    while (boxed instanceof Integer count && count > 0) boxed = "";
    int i = 0;
    do say(i == 0 ? "+i++ < 1 && yes" : "-i++ < 1"); while (i++ < 1 && yes);
    outer:
    for (int card : left) {
      for (int other : right) {
        if (card == other) { say("+card == other"); break outer; }
        say("-card == other");
      }
    }
    return -forever(first);
  }
}
