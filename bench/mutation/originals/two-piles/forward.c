int so_far[2004][2004];
int solution(int left[], size_t size, int right[], size_t right_len) {
  int n = size, best = 0;
  for (int i = 0; i <= n; i++) {
    for (int j = 0; j <= n; j++) so_far[i][j] = -1;
  }
  so_far[0][0] = 0;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      int here = so_far[i][j];
      if (here < 0) continue;
      so_far[i + 1][j] = max(so_far[i + 1][j], here);
      so_far[i + 1][j + 1] = here;
      if (left[i] > right[j]) so_far[i][j + 1] = max(so_far[i][j + 1], here + right[j]);
    }
  }
  for (int i = 0; i <= n; i++) best = max(best, max(so_far[i][n], so_far[n][i]));
  return best;
}
