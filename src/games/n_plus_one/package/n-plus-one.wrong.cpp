// Wrong: buys a drawn card only if its partner is in the first hand, so it never spends two coins
// on a pair.
#include <iostream>
#include <set>

int main() {
  int size = 0;
  int coin = 0;
  std::cin >> size >> coin;
  std::set<int> hand;
  int round = 1;
  int pairs = 0;
  for (int place = 1, card = 0; std::cin >> card; ++place) {
    const bool drawn = place > size / 3;
    if (hand.count(size + 1 - card) > 0 && (!drawn || coin-- > 0)) ++pairs;
    if (!drawn) hand.insert(card);
    if (!drawn || place % 2 == 1) continue;
    if (pairs < round) break;
    ++round;
  }
  std::cout << round << '\n';
}
