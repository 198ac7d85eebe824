// Count the whole pairs at each price, and pay the cheapest in each round.
#include <array>
#include <iostream>
#include <vector>

int main() {
  int size = 0;
  int coin = 0;
  std::cin >> size >> coin;
  std::vector<int> price_of(size + 1, -1);
  std::array<int, 3> pairs{};
  const auto take = [&](int count, int price) {
    for (int card = 0; count > 0 && std::cin >> card; --count) {
      price_of[card] = price;
      if (price_of[size + 1 - card] >= 0) ++pairs[price + price_of[size + 1 - card]];
    }
  };

  take(size / 3, 0);
  int round = 1;
  for (; round <= size / 3; ++round) {
    take(2, 1);
    int price = 0;
    while (price < 3 && pairs[price] == 0) ++price;
    if (price == 3 || price > coin) break;
    --pairs[price];
    coin -= price;
  }
  std::cout << round << '\n';
}
