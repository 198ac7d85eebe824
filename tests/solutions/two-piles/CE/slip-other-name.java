class Solution { int solve(int[] a, int[] b) { return 0; } }
