int main(int n) { volatile int d[20000][20000]; d[n][n] = 1; return d[n][n] - 1; }
