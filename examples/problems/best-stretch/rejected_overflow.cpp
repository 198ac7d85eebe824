#include <algorithm>
#include <cstdio>

int main() {
  int n, profit;
  scanf("%d %d", &n, &profit);
  int best = profit, ending_here = profit;
  while (--n > 0) {
    scanf("%d", &profit);
    ending_here = std::max(profit, ending_here + profit);
    best = std::max(best, ending_here);
  }
  printf("%d\n", best);
}
