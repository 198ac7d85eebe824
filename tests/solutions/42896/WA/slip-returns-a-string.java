class Solution {
    public String solution(int[] left, int[] right) {
        int n = left.length;
        int[][] best = new int[n + 1][n + 1];
        for (int i = n - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--)
                best[i][j] = right[j] < left[i] ? right[j] + best[i][j + 1] : Math.max(best[i + 1][j], best[i + 1][j + 1]);
        return "" + best[0][0];
    }
}
