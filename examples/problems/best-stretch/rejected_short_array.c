#include <stdio.h>

long long profits[10000];

int main(void) {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%lld", &profits[i]);
  long long best = profits[0], ending_here = 0;
  for (int i = 0; i < n; i++) {
    ending_here = (ending_here > 0 ? ending_here : 0) + profits[i];
    if (ending_here > best) best = ending_here;
  }
  printf("%lld\n", best);
  return 0;
}
