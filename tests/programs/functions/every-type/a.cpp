#include <numeric>
#include <string>
#include <vector>
#define item first
#define write(x) puts(x)
using namespace std;
typedef vector<vector<string>> Rows;

Rows solution(int n, long long big, bool flag, double ratio, const string& text,
              vector<vector<int>>& grid, Rows words, vector<long long> bigs, vector<bool> flags,
              const vector<double> ratios, int unused = 0) {
  int sum = unused;
  for (auto& row : grid) sum = accumulate(row.begin(), row.end(), sum);
  Rows rows{{to_string(n), to_string(big - 1), flag ? "yes" : "no", to_string(int(ratio * 4))},
            {text},
            {to_string(sum), to_string(bigs[0] + bigs[1]), to_string(flags[0] + flags[1]),
             to_string(int((ratios[0] + ratios[1]) * 4))}};
  rows.insert(rows.end(), words.begin(), words.end());
  return rows;
}
