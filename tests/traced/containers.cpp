#include <bits/stdc++.h>
#define int long long
#define FASTIO ios::sync_with_stdio(false); cin.tie(NULL);
#define FOR(i, a, b) for (int i = a; i < b; ++i)
#define rep(i, n) FOR(i, 0, n)
#define chmax(a, b) a = max(a, b)
using namespace std;
const int MX = 2001;
int n, left[MX], right[MX];
vector<int> unused(MX);
struct State {
  int i = 0, j = 0;
  State(int i, int j) : i(i), j(j) {}
  bool operator<(const State& other) const { return i < other.i; }
};
int best(vector<vector<int>>& dp, int i, int j) {
  if (i == n or j == n) return 0;
  int& ret = dp[i][j];
  if (ret != -1) return ret;
  else if (::right[j] < ::left[i]) ret = ::right[j] + best(dp, i, j + 1);
  else rep(k, 2) chmax(ret, best(dp, i + 1, j + k));
  return dp[i][j] = ret;
}
signed main() {
  FASTIO
  cin >> n;
  rep(i, n) cin >> ::left[i];
  rep(i, n) cin >> ::right[i];
  vector<vector<int>> dp(n, vector<int>(n, -1));
  cout << best(dp, 0, 0) << "\n";
  map<pair<int, int>, int> memo;
  function<int(int)> twice = [&](int i) { return memo[{i, i}] = 2 * dp[i][0]; };
  auto down = [&](auto&& self, int i) -> void { if (i > 0) return self(self, i - 1); };
  auto again = [=](int i) { return twice(i); };
  again(1), down(down, 1);
  queue<State> queue;
  queue.emplace(1, 2);
  set<int> hand{3, 1};
  unordered_map<string, bool> words{{"카드", true}};
  tuple<int, char, double> mixed{1, 'a', 1 / 0.0};
  bitset<3> bits(1);
  vector<bool> flags(2);
  stringstream stream;
  int grid[n - 1][n - 1] , **rows = new int*[2];
  memset(grid, 0, sizeof(grid));
  rows[0] = new int[2]{7, 8}, rows[1] = nullptr;
  for (auto [key, value] : memo) grid[key.first][0] += value;
  vector<int> order(::left, ::left + n);
  sort(order.begin(), order.end(), [](int a, int b) { return a > b; });
  if (auto found = hand.find(1); found != hand.end()) cout << *found << endl;
  return 0;
}
