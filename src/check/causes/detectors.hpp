// A detector may run more cases. It gives what it finds, on evidence, and changes nothing.
// docs/mistakes.md says what that evidence is.
#pragma once

#include "check/stages.hpp"

namespace cardgame::check {

Findings find_own_file(const Subject& subject, const Run& failure);
Findings find_extra_output(const Subject& subject, const Run& failure);
Findings find_deep_recursion(const Run& failure);
bool is_constant(Trial& plain, const Run& failure);

// The faults that C and C++ let pass: an index out of range, and memory that was never set.
Findings find_memory_fault(const Subject& subject, const Run& failure);
Findings find_luck(const Subject& subject);  // in a pass
Findings find_overflow(const Subject& subject, const Run& failure);

// Of the small cases that have passed, up to `count`, evenly spread and with the largest among
// them.
Cases passed_cases(const Trial& plain, std::size_t count);

// Nothing if traces would have been of use, and cannot be had. `known` is what was found without.
std::optional<Findings> find_in_traces(const Subject& subject, const Exhibit& exhibit,
                                       const Cause& known);
// Rows that are one list, or a list that a recursion takes from and does not restore.
Findings sight_sharing(const trace::Trace& trace);
// A recursion that does the same call again in full, beside a memo that it never writes.
Findings sight_idle_memo(const trace::Trace& trace);

// Those of the solution's remarks that bear on what it did.
Findings find_in_source(const Subject& subject, const Run* failure, const Cause& known,
                        bool lacks_traces);

Findings find_other_problem(const Problem& problem, const Solution& solution);

}  // namespace cardgame::check
