// Baekjoon 10835. to_come[i][j] is the best score still to come with i left and j right cards gone.
#include <stdio.h>
#define IN "input.txt"

static int left[2000];
static int right[2000];
static int to_come[2001][2001];

static int max(int a, int b) { return a > b ? a : b; }

int main(void) {
  int n = 0; freopen(IN, "r", stdin);
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%d", &left[i]);
  for (int j = 0; j < n; ++j) scanf("%d", &right[j]);

  for (int i = n - 1; i >= 0; --i) {
    for (int j = n - 1; j >= 0; --j) {
      to_come[i][j] = right[j] < left[i] ? right[j] + to_come[i][j + 1]
                                         : max(to_come[i + 1][j], to_come[i + 1][j + 1]);
    }
  }
  printf("%d\n", to_come[0][0]);
  return 0;
}
