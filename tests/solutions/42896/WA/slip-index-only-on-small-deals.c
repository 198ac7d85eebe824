// A greedy. Its read past the pile shows on the first failure, and not on others.
#include <stddef.h>
volatile int seen;
int solution(int left[], size_t n, int right[], size_t same) {
  int score = 0, copy[2] = {0};
  if (n <= 2) seen = copy[n];
  for (size_t i = 0, j = 0; i < n && j < n;) {
    if (right[j] < left[i]) score += right[j++];
    else if (right[j] > left[i++] + 1) j++;
  }
  return score;
}
