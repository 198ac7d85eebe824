#include <vector>
int size, max, count, left;
namespace {
int dp[3][3];
}
class Solver {
 public:
  explicit Solver(const std::vector<int>& cards) : cards(cards) {}
  int sum(unsigned at);
  static int zero() { return 0; }

 private:
  std::vector<int> cards;
};
int Solver::sum(unsigned at) { return at < cards.size() ? cards[at] + sum(at + 1) : zero(); }
constexpr int one() { return 1; }
std::pair<int, int> both(int a) { return {a, a}; }
int solution(std::vector<int> first, std::vector<int> second) {
  Solver solver(first);
  int cells[one()] = {both(2).first};
  dp[1][cells[0]]++;
  while (true)
    if (++size > 1) break;
  return solver.sum(0) + [](int a) { if (a < 0) a = 0; return a; }(second[0]);
}
