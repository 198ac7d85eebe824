#include <vector>
int solve(std::vector<int> a, std::vector<int> b) { return 0; }
