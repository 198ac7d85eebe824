int n, *left, *right, memo[2004][2004];
char known[2004][2004];
int to_come(int i, int j) {
  if (i == n || j == n) return 0;
  if (known[i][j]) return memo[i][j];
  known[i][j] = 1;
  if (right[j] < left[i]) return memo[i][j] = right[j] + to_come(i, j + 1);
  return memo[i][j] = max(to_come(i + 1, j), to_come(i + 1, j + 1));
}
int solution(int left_pile[], size_t size, int right_pile[], size_t right_len) {
  n = size, left = left_pile, right = right_pile;
  return to_come(0, 0);
}
