int to_come[2004][2004];
int solution(int left[], size_t size, int right[], size_t right_len) {
  int n = size;
  for (int i = n - 1; i >= 0; i--) {
    for (int j = n - 1; j >= 0; j--) {
      to_come[i][j] = max(to_come[i + 1][j], to_come[i + 1][j + 1]);
      if (right[j] < left[i]) to_come[i][j] = right[j] + to_come[i][j + 1];
    }
  }
  return to_come[0][0];
}
