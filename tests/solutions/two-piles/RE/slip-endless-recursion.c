int f(volatile int* p) { volatile int x[50] = {*p}; return f(x) + x[0]; }
int main() { int x = 0; return f(&x); }
