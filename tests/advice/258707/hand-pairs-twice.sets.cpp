#include <string>
#include <vector>
#include <set>
using namespace std;
int solution(int coin, vector<int> cards) {
    int n = cards.size();
    set<int> hand(cards.begin(), cards.begin() + n/3), pool;
    int zero = 0, one = 0, two = 0, round = 1;
    for (int c : hand) if (hand.count(n+1-c)) zero++;  // -
    for (int c : hand) if (c < n+1-c && hand.count(n+1-c)) zero++;  // +
    for (int i = n/3; i < n; i += 2) {
        for (int k = i; k < i + 2; k++) {
            if (hand.count(n+1-cards[k])) one++;
            else if (pool.count(n+1-cards[k])) two++;
            pool.insert(cards[k]);
        }
        if (zero) zero--;
        else if (one && coin >= 1) one--, coin--;
        else if (two && coin >= 2) two--, coin -= 2;
        else break;
        round++;
    }
    return round;
}
