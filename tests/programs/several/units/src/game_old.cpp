#include "game.h"
int play(int n, int *left, int *right) { return 0; }
