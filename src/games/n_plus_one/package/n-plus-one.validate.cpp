// Exits with 42 if standard input is a valid deal, byte for byte, and with 43 if not.
// The numbers are read loosely and written out again: the two texts must be the same.
#include <iostream>
#include <iterator>
#include <set>
#include <sstream>
#include <string>

int main() {
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  std::istringstream input(text);
  int size = 0;
  int coin = 0;
  if (!(input >> size >> coin) || size < 6 || size > 996 || size % 6 != 0) return 43;
  if (coin < 0 || coin > size) return 43;
  std::string expected = std::to_string(size) + ' ' + std::to_string(coin) + '\n';
  std::set<int> seen;
  for (int place = 1; place <= size; ++place) {
    int card = 0;
    if (!(input >> card) || card < 1 || card > size || !seen.insert(card).second) return 43;
    expected += std::to_string(card) + (place == size ? '\n' : ' ');
  }
  return text == expected ? 42 : 43;
}
