// The call of a C++ solution. Both macros come from the command line.
// `signed` and the late #include leave a solution's `#define int long long` working.
#include CARDGAME_SOLUTION

#include <vector>

extern "C" signed* cardgame_field(signed);
extern "C" signed cardgame_shows();
extern "C" unsigned long cardgame_length(signed);

// A reference, so that the solution may take its lists by value or by reference.
static std::vector<int>& cardgame_list(signed cardgame_index) {
  signed* cardgame_first = cardgame_field(cardgame_index);
  return *new std::vector<int>(cardgame_first, cardgame_first + cardgame_length(cardgame_index));
}

extern "C" long long cardgame_call() {
#ifdef _GLIBCXX_IOSTREAM
  // What is thrown away should cost no time.
  if (!cardgame_shows()) std::cout.setstate(std::ios::failbit);
#endif
  return solution(CARDGAME_ARGUMENTS);
}
