#include <stdlib.h>
int main(int c){volatile char*p=malloc(1L<<40);p[c]=1;}