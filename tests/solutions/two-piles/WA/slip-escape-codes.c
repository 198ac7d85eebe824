#include <stdio.h>
int main() { fwrite("\x1b[2J\x1b]0;x\a\xff\xfe\0=1", 1, 15, stdout); }
