#include <vector>
int solution(std::vector<int> left, std::vector<int> right) { return 0 }
