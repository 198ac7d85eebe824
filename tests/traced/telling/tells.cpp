#include <cstdio>
#include <deque>
#include <map>
#include <vector>
#define V(x) print(#x, x)
#define SAY(...) say((V(count), __VA_ARGS__))
#define GO V(i), V(j), V(n), V(memo)
#define MAIN V(n), V(memo), V(queue), V(hand), V(same), V(pool)
// What is constexpr has no steps.
template <class T = int> constexpr void put(int x) { printf("%d ", x); }
template <class T> constexpr void put(const std::pair<const T, T>& x) { put(x.first), put(x.second); }
template <class T> constexpr void put(const T& x) { for (const auto& item : x) put(item); }
template <class T> constexpr int print(const char* name, const T& x) { return printf("%s=", name), put(x), printf(";"); }
struct Bag { std::vector<int> cards; int best; };
struct Spot { int i, j, k = 2; Spot() : i(1) {} };
int count;
int say(int printed) { return 0; }
int trade(std::vector<int>& a, std::vector<int>& b, std::vector<int> copy) {
  SAY(V(a), V(b), V(copy));
  b.push_back(a.back()), a.pop_back(), copy.clear();
  return SAY(V(a), V(b), V(copy));
}
int play(int n) {
  std::map<int, int> memo;
  auto go = [&](auto& self, int i, int j) {
    SAY(GO);
    if (i == n || memo.count(i * n + j)) return 1;
    count++;
    SAY(GO);
    int best;
    SAY(GO, printf("best=?"));
    best = self(self, i + 1, j) + self(self, i + 1, 1 + SAY(GO, printf("best=?")));
    SAY(GO, V(best));
    memo[i * n + j] = best;
    return best + SAY(GO, V(best));
  };
  std::deque<int> queue{1, 0, 0};
  std::vector<int> hand{1, 2, 3}, &same = hand, pool;
  SAY(MAIN);
  while (!queue.empty()) {
    const std::vector<int> first{queue.front()};
    SAY(MAIN, V(first));
    SAY(MAIN, V(first));
    queue.pop_front(), go(go, first[0], SAY(MAIN, V(first)));
    SAY(MAIN, V(first));
  }
  SAY(MAIN);
  trade(hand, pool, hand), SAY(MAIN), trade(pool, same, same);
  SAY(MAIN);
  int cells[2], *block = new int[2], *zeros = new int[2]();
  SAY(MAIN, printf("cells=? ?;block=? ?;zeros=%d %d", zeros[0], zeros[1]));
  cells[0] = block[1] = 0;
  return SAY(MAIN, printf("cells=%d ?;block=? %d;zeros=0 0", cells[0], block[1]));
}
int leave_fields_unset() {
  int zero = 0, braced{3}, none;
  SAY(V(zero), V(braced), printf("none=?"));
  Bag bag;
  Spot spot;
  return SAY(V(zero), V(braced), printf("none=?;bag=?;spot=%d ? %d", spot.i, spot.k));
}
int solution(std::vector<int> left, std::vector<int> right) { return play(left.size()) + leave_fields_unset() + 1; }
