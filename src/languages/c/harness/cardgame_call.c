// The call of a C solution. Both macros come from the command line.
#include CARDGAME_SOLUTION

int* cardgame_field(int);
unsigned long cardgame_length(int);

// C would let these pass, and so call a helper that is named `solution`.
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
_Static_assert(!__builtin_types_compatible_p(__typeof__(solution),
                                             __typeof__(solution(CARDGAME_ARGUMENTS))(double)),
               "solution() takes no parameters");

long long cardgame_call(void) { return solution(CARDGAME_ARGUMENTS); }
