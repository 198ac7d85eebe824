#include <bits/stdc++.h>
#define FASTIO ios::sync_with_stdio(0), cin.tie(0), cout.tie(0)
using namespace std;
int N, L[2001], R[2001], dp[2001][2001];
int go(int l, int r) {
    if (l == N || r == N) return 0;
    int &ret = dp[l][r];
    if (ret != -1) return ret;
    ret = max(go(l + 1, r), go(l + 1, r + 1));
    if (L[l] > R[r]) ret = max(ret, go(l, r + 1) + R[r]); // 오른쪽 버리기
}
int main() {
    FASTIO;
#ifndef ONLINE_JUDGE
    freopen("C:\\Users\\민수\\in.txt", "r", stdin);
#endif
    cin >> N;
    for (int i = 0; i < N; i++) cin >> L[i];
    for (int i = 0; i < N; i++) cin >> R[i];
    memset(dp, -1, sizeof dp);
    cout << go(0, 0) << endl;
}
