#include <iostream>
using namespace std;
int f(int a) {
  if (a > 0) {
    return 1;
  return 0;
}
int main() {
  int n; cin >> n;
  cout << f(n);
}
