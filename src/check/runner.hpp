// All that checking knows of a solution. The command line's runner uses processes, and a test's is
// a lambda.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/deal.hpp"
#include "text/messages.hpp"

namespace cardgame::check {

inline constexpr std::int64_t mebibyte = 1 << 20;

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
  no_function,  // the file loaded, and has no `solution` for this game; `answer` may name one like
                // it
};

struct Failure {
  Fault fault;
  Error cause;
};

// What one run did.
struct Outcome {
  std::string answer;  // printed or returned, without the blanks around it
  std::optional<Failure> failure{};
  std::string errors{};  // the standard error of a failure
  bool read_input = false;
  double seconds = 0;
  std::int64_t memory = 0;

  [[nodiscard]] bool has(Fault fault) const { return failure && failure->fault == fault; }
};

// Called on the caller's thread, for each deal in turn.
using Stop = std::function<bool(std::size_t index, const Outcome&)>;

// Runs a solution on deals, each with fresh globals. Outcomes come in the order of the deals, and
// end with the first that `stops`. Throws MachineError for what is not the solution's fault.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual std::vector<Outcome> run(std::span<const Deal> deals, const Stop& stops) = 0;
};

}  // namespace cardgame::check
