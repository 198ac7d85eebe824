import java.util.*;
import java.util.function.*;
class Solution {
    IntBinaryOperator best;
    public int solution(int[] left, int[] right) {
        int n = left.length; int[][] memo = new int[n][n]; boolean[][] seen = new boolean[n][n];
        best = (i, j) -> {
            if (i == n || j == n) return 0;
            if (seen[i][j]) return memo[i][j];
            seen[i][j] = true;
            return memo[i][j] = left[i] > right[j] ? right[j] + best.applyAsInt(i, j + 1) : Math.max(best.applyAsInt(i + 1, j), best.applyAsInt(i + 1, j + 1));
        };
        return best.applyAsInt(0, 0);
    }
}
