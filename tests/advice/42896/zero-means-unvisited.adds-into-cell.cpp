// 0 marks "not computed", and the result is added into the cell.
#include <algorithm>
#include <vector>
using namespace std;
int memo[2001][2001];
bool known[2001][2001];  // +
vector<int> a, b;
int best(int i, int j) {
  if (i == (int)a.size() || j == (int)b.size()) return 0;
  if (memo[i][j] != 0) return memo[i][j];  // -
  if (known[i][j]) return memo[i][j];  // +
  if (b[j] < a[i]) memo[i][j] = b[j] + best(i, j + 1);
  else memo[i][j] += max(best(i + 1, j), best(i + 1, j + 1));
  known[i][j] = true;  // +
  return memo[i][j];
}
int solution(vector<int> left, vector<int> right) {
  a = left, b = right;
  return best(0, 0);
}
