#include <bits/stdc++.h>
using namespace std;
int n, a[2001], b[2001], dp[2001][2001];
int go(int i, int j) {
  if (i == n || j == n) return 0;
  int& ret = dp[i][j];
  if (ret != -1) return ret;
  ret = max(go(i + 1, j), go(i + 1, j + 1));
  if (a[i] >= b[j]) ret = max(ret, go(i, j + 1) + b[j]);
  return ret;
}
int main() {
  cin >> n;
  for (int i = 0; i < n; i++) cin >> a[i];
  for (int i = 0; i < n; i++) cin >> b[i];
  memset(dp, -1, sizeof dp);
  cout << go(0, 0);
}
