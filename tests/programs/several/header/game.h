static int table[2001][2001];
static int play(int n, int *left, int *right) {
  for (int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--) {
      int best = table[i + 1][j] > table[i + 1][j + 1] ? table[i + 1][j] : table[i + 1][j + 1];
      if (right[j] < left[i] && table[i][j + 1] + right[j] > best) best = table[i][j + 1] + right[j];
      table[i][j] = best;
    }
  return table[0][0];
}
