// The last row and column must be visited to record their scores, but no card may be read there.
#include <algorithm>
#include <vector>
using namespace std;
int solution(vector<int> left, vector<int> right) {
  int n = left.size(), best = 0;
  vector<vector<int>> t(n + 2, vector<int>(n + 2, -1));
  t[0][0] = 0;
  left.push_back(2000), left.pop_back();    // so that the stale memory is the same in each run
  right.push_back(1), right.pop_back();
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= n; j++) {
      if (t[i][j] < 0) continue;
      best = max(best, t[i][j]);
      if (i >= n || j >= n) continue;  // +
      if (right[j] < left[i]) t[i][j + 1] = max(t[i][j + 1], t[i][j] + right[j]);
      else for (int k : {j, j + 1}) t[i + 1][k] = max(t[i + 1][k], t[i][j]);
    }
  return best;
}
