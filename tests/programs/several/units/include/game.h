#pragma once
extern int table[2001][2001];
int play(int n, int *left, int *right);
