import java.util.*;

class Solution {
    public List<String[]> solution(long n, long big, boolean flag, double ratio, String text,
            int[][] grid, String[][] words, long[] bigs, boolean[] flags, double[] ratios) {
        int sum = 0;
        for (int[] row : grid) for (int cell : row) sum += cell;
        List<String[]> rows = new ArrayList<>();
        rows.add(new String[] {"" + n, "" + (big - 1), flag ? "yes" : "no", "" + (int) (ratio * 4)});
        rows.add(new String[] {text});
        rows.add(new String[] {"" + sum, "" + (bigs[0] + bigs[1]), flags[0] && !flags[1] ? "1" : "0",
                "" + (int) ((ratios[0] + ratios[1]) * 4)});
        rows.addAll(Arrays.asList(words));
        return rows;
    }
}
