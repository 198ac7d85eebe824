#include <stddef.h>
static long long total(const int* cards, size_t count) {
  long long sum = 0;
  for (size_t i = 0; i < count; i++)
    sum += cards[i];
  return sum;
}
int solution(int left[], size_t left_len, int right[], size_t right_len) {
  return total(left, left_len) - total(right + 1, right_len - 1);
}
