#include <time.h>
int main() { while (clock() < 20 * CLOCKS_PER_SEC); }
