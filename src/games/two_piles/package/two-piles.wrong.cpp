// Wrong: adds up the right cards below the highest left card. It passes the samples.
#include <algorithm>
#include <iostream>

int main() {
  int size = 0;
  std::cin >> size;
  int highest = 0;
  int score = 0;
  for (int place = 0, card = 0; std::cin >> card; ++place) {
    if (place < size) highest = std::max(highest, card);
    if (place >= size && card < highest) score += card;
  }
  std::cout << score << '\n';
}
