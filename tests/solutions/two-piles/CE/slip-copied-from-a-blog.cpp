int d[2001][2001];
int solution(vector<int> a, vector<int> b) {
  int n = a.size();
  for (register int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--)
      d[i][j] = b[j] < a[i] ? b[j] + d[i][j + 1] : max(d[i + 1][j], d[i + 1][j + 1]);
  cout << "table";
  return d[0][0];
}
