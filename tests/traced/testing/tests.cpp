#include <iostream>
#include <optional>
#include <sstream>
#include <vector>
using namespace std;
int solution(vector<int> left, vector<int> right) {
  int n = left.size(), x;
  istringstream in("5");
  optional<int> none;
  while (in >> x && x > 0) cout << "+in >> x && x > 0\n", n += 0;
  cout << "-in >> x\n";
  if (n > 5 and none or n == 2 and not none) cout << "+n == 2 and not none\n";
  if (none or(n == 2)) cout << "+n == 2\n";
  if (n == 3 or n == 2 xor n == 4 and n) cout << "+n == 2 xor n == 4 and n\n";
  if (n >> 1 || x > 9 && n) cout << "+n >> 1\n";
  if (auto card = left[0]) cout << "+auto card = left[0]\n";
  if (int sum = left[0] + left[1]; sum < 0 || sum == 3) cout << "+sum == 3\n";
  if constexpr (sizeof(int) == 4 && sizeof(char) == 1) n += 0;
  while (int rest = n--) x += rest;
  for (int card : left) {
    switch (card) {
      case 2: break;
    }
    if (card == 1) { cout << "+card == 1\n"; break; }
    cout << "-card == 1\n";
  }
  return -1;
}
