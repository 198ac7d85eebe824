#include <string.h>
int max(int a, int b) { return a > b ? a : b; }
int t[2002][2002];
int solution(int L[], size_t size, int R[], size_t same) {
  int n = size;
  int top = 0, sum = 0;  // -
  for (int i = 0; i < n; i++) top = max(top, L[i]);  // -
  for (int j = 0; j < n; j++) sum += R[j] < top ? R[j] : 0;  // -
  return sum;  // -
  for (int i = n - 1; i >= 0; i--)  // +
    for (int j = n - 1; j >= 0; j--) {  // +
      t[i][j] = max(t[i + 1][j], t[i + 1][j + 1]);  // +
      if (R[j] < L[i]) t[i][j] = max(t[i][j], R[j] + t[i][j + 1]);  // +
    }  // +
  return t[0][0];  // +
}
