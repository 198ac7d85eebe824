public class Solution {
  int solution(int[] left, int[] right) { return left[left.length]; }
}
