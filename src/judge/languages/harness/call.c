// The call of a C solution. Both macros come from the command line.
#include CARDGAME_SOLUTION

int* cardgame_field(int);
unsigned long cardgame_length(int);

long long cardgame_call(void) { return solution(CARDGAME_ARGUMENTS); }
