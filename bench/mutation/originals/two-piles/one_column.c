int column[2004];
int solution(int left[], size_t size, int right[], size_t right_len) {
  int n = size;
  for (int j = n - 1; j >= 0; j--) {
    int diagonal = 0;
    for (int i = n - 1; i >= 0; i--) {
      int after = column[i];
      column[i] = left[i] > right[j] ? after + right[j] : max(column[i + 1], diagonal);
      diagonal = after;
    }
  }
  return column[0];
}
