// All that checking knows of a solution.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "problem/problem.hpp"
#include "trace/trace.hpp"

namespace cardgame::check {

inline constexpr std::int64_t mebibyte = 1 << 20;
inline constexpr const char* input_file = "input.txt";

struct RunLimits {
  double seconds = 0;       // of processor time
  std::int64_t memory = 0;  // bytes
};

enum class Fault {
  time,
  idle,  // it sleeps or waits
  memory,
  output,
  stack,
  crash,
  no_function,  // the file loaded, and has no `solution` for this problem; `answer` names any like
                // it
};

struct Failure {
  Fault fault;
  Message cause;
};

// A run has met a limit that is only this host's, so what a judge would do with it is not known.
class HostsLimit : public MachineError {
 public:
  HostsLimit(const Error& reason, Fault met, Case on, Style tried)
      : MachineError(reason), fault(met), test(std::move(on)), style(tried) {}

  Fault fault;
  Case test;
  Style style;
};

// An index out of range, or a use of freed memory, in a language that does not stop at one.
struct Stray {
  std::size_t line = 0;  // if it is known
  std::string index{};   // this and the array's type, if they are known
  std::string type{};
  bool is_freed = false;
};

// A signed result that its type cannot hold, in a language that does not stop at one.
struct Overflow {
  std::size_t line;  // 0 if it is in a library
  std::string sum;   // such as 65536 * 65536
  std::string type;
};

// What one run did.
struct Outcome {
  std::string answer;  // printed or returned; a number has no blanks around it
  std::optional<Failure> failure{};
  std::string output{};  // both streams; a function's output is kept only through Lens::prints
  std::string errors{};
  std::optional<std::size_t> line{};            // of the user's file, where a failure showed
  std::shared_ptr<const trace::Trace> trace{};  // only through Lens::steps
  std::vector<Stray> strays{};                  // in a browser, and through Lens::bounds
  std::vector<Overflow> overflows{};            // through Lens::bounds, one for each place
  std::string missing_file{};                   // one that it tried to open
  std::string written_file{};                   // one of its own that it left, with something in it
  bool is_cut = false;                          // the middle of a long answer is not kept
  bool read_input = false;
  double seconds = 0;
  std::int64_t memory = 0;

  [[nodiscard]] bool has(Fault fault) const { return failure && failure->fault == fault; }
  [[nodiscard]] bool has_no_answer() const {
    return answer.find_first_not_of(" \t\r\n") == answer.npos;
  }
  // The answer, if it is one plain whole number.
  [[nodiscard]] std::optional<std::int64_t> number() const {
    const std::int64_t value = std::strtoll(answer.c_str(), nullptr, 10);
    return std::to_string(value) == answer ? std::optional(value) : std::nullopt;
  }
};

// Called on the caller's thread, for each case in turn, and perhaps more than once.
using Stop = std::function<bool(std::size_t index, const Outcome&)>;

// Other ways to run a solution, to learn more about it. None gives a verdict or a mark.
enum class Lens {
  prints,           // all that it prints is kept, at once
  steps,            // the same, from a copy of the source that traces itself
  brief,            // with a small share of the time limit
  with_input_file,  // the input is in `input_file` too, as on no judge
  screening,        // quick to build and to run, and crashes at most indexes out of range
  bounds,           // tells the first index out of range; memory that was never set holds zeros
  zeroed,           // memory that was never set holds zeros
  rubbish,          // it holds ones
  // Not optimised, so that even a single variable lies in memory, which holds zeros or much more.
  bare_zeroed,
  bare_rubbish,
};

// Runs a solution on cases, each with fresh globals. Outcomes come in the order of the cases, and
// end with the first that `stops`. Throws MachineError for what is not the solution's fault.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual std::vector<Outcome> run(std::span<const Case> cases, const Stop& stops) = 0;
  // The same solution, seen that way. Null if the language or the machine cannot.
  virtual Runner* through(Lens /*lens*/) { return nullptr; }
};

}  // namespace cardgame::check
