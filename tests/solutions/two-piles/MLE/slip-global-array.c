int d[100000][100000], n;
int main() { d[n][n] = 1; return d[1][n]; }
