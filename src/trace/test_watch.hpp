// Follows the test that one call is computing, to quote the part that decided it and what that saw.
#pragma once

#include "trace/trace.hpp"

namespace cardgame::trace {

class TestWatch {
 public:
  // A statement's line starts, with the variables of `now`.
  void start(const Statement* statement, const Step& now);
  void take_state(const Step& now);
  void take_operand(std::size_t operand) { operand_ = operand; }
  // `row` is that of a table.
  void take_read(std::string name, std::optional<int> row, int column);

  // Adds the quote and its values, if the visit is of the test under way and that is told.
  void quote(const Trace& trace, const Step& now, Visit& visit);

 private:
  struct Read {
    std::size_t operand;
    std::string name;
    std::optional<int> row;
    int column;
  };

  // Null unless it is sure that the test saw this.
  [[nodiscard]] const Value* value_seen(const Trace& trace, const Step& now,
                                        const std::string& name) const;

  const Statement* statement_ = nullptr;  // only one with a test
  std::size_t operand_ = 0;
  Variables steady_;  // those that have not changed since the line began
  std::vector<Read> reads_;
};

}  // namespace cardgame::trace
