int table[2001][2001];
