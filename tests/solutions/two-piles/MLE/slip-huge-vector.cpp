#include <vector>
int main(int n, char**) { std::vector<char> v(1L << 46); return v[n]; }
