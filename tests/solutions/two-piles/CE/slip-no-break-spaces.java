import java.util.*;

class Solution {
    public int solution(int coin, int[] cards) {
        int answer = 1;
        int n = cards.length;
        boolean[] mine = new boolean[n + 1], open = new boolean[n + 1];
        for (int i = 0; i < n / 3; i++) mine[cards[i]] = open[cards[i]] = true;
        outer:
        for (int i = n / 3; i < n; i += 2) {
            open[cards[i]] = open[cards[i + 1]] = true;
            for (int cost = 0; cost <= Math.min(2, coin); cost++) {
                for (int c = 1; c <= n / 2; c++) {
                    int d = n + 1 - c;
                    if (open[c] && open[d] && (mine[c] ? 0 : 1) + (mine[d] ? 0 : 1) == cost) {
                        open[c] = open[d] = false;
                        coin -= cost;
                        answer++; // 라운드 통과
                        continue outer;
                    }
                }
            }
            break;
        }
        return answer;
    }
}
