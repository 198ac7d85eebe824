#include <vector>
using namespace std;
// 카드 게임
int d[2001][2001], left, right, calls;
int solution(vector<int>& a, const vector<int>& b) {
  int n = a.size();
  for (register int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--)
      d[i][j] = b[j] < a[i] ? b[j] + d[i][j + 1] : max(d[i + 1][j], d[i + 1][j + 1]);
#ifdef ONLINE_JUDGE
  return d[0][0] + calls++;
#endif
}
int main() { vector<int> a{3}; solution(a, a); }
