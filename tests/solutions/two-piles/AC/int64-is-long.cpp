#include <bits/stdc++.h>
using namespace std;
int main() { int n; cin >> n; vector<int> l(n), r(n), a(n + 1), b; for (int &x : l) cin >> x; for (int &x : r) cin >> x;
  for (int i = n - 1; i >= 0; i--) { b = a; for (int j = n - 1; j >= 0; j--) { if (r[j] < l[i]) a[j] = r[j] + a[j + 1]; else a[j] = max(b[j], b[j + 1]); } }
  int64_t best = a[0]; cout << max(best, 0L); }
