// Where a run ended, and what it left out. These are facts of one run, and blame no line.
#pragma once

#include "trace/trace.hpp"

namespace cardgame::trace {

// How the loop or the recursion that does the work came to its end, or why it never began.
struct Ending {
  enum class Kind {
    loop_ends,      // at its head: its test was false, or it had no more items
    loop_is_left,   // by `jump`
    stops_at_once,  // a recursive function did not call itself
    turns_back,     // a recursion, in its deepest call
    leaves_early,   // `jump` came before the work
    skips           // `test` led past the work
  };

  Kind kind;
  std::size_t call;  // in Trace::calls
  const Statement* loop = nullptr;
  std::size_t count = 0;  // the passes that the loop began, or the recursion's depth
  const Statement* jump = nullptr;
  const Visit* test = nullptr;  // the loop's own, or that of the `if` around the jump
  // If that test was false and ends a chain of `else if`, the others, in order.
  std::vector<const Visit*> earlier_tests{};
};

// It points into the trace. Nothing if the run was cut or crashed, if no one place stands out, or
// if that only filled a table to its end.
std::optional<Ending> find_ending(const Trace& trace);

struct Lines {
  std::size_t first;
  std::size_t last;

  friend bool operator==(const Lines&, const Lines&) = default;
};

// In order. None if the run was cut or crashed. Code that a judge would never run is left out.
std::vector<Lines> lines_never_run(const Trace& trace);

// The statements that ran, and the functions that were called.
Selection statements_run(const Trace& trace);

}  // namespace cardgame::trace
