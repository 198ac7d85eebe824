// Exits with 42 if standard input is a valid deal, byte for byte, and with 43 if not.
// The numbers are read loosely and written out again: the two texts must be the same.
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

int main() {
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  std::istringstream input(text);
  int size = 0;
  if (!(input >> size) || size < 1 || size > 2000) return 43;
  std::string expected = std::to_string(size) + '\n';
  for (int place = 1; place <= 2 * size; ++place) {
    int card = 0;
    if (!(input >> card) || card < 1 || card > 2000) return 43;
    expected += std::to_string(card) + (place % size == 0 ? '\n' : ' ');
  }
  return text == expected ? 42 : 43;
}
