#include <cstdio>
#include <map>

int main() {
  int n, price;
  scanf("%d %d", &n, &price);
  std::map<int, int> position_of;
  for (int position = 1; position <= n; ++position) {
    int value;
    scanf("%d", &value);
    if (position_of.count(price - value)) {
      printf("%d %d\n", position_of[price - value], position);
      return 0;
    }
    position_of[value] = position;
  }
  puts("-1");
}
