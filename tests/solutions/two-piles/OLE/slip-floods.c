#include <stdio.h>
int main() { for (int i = 0; i < 20000000; i++) puts("flood"); }
