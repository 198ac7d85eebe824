// One run of a solution, step by step, in no language's terms. docs/trace.md has the records that
// it is read from.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "trace/outline.hpp"

namespace cardgame::trace {

inline constexpr std::size_t most_lines_run = 5000;
// Of an array that is far larger than the deal needs, this many items are kept.
inline std::size_t side_for(std::size_t deal_size) { return deal_size + 2; }

using Cells = std::vector<std::vector<std::string>>;

struct Value {
  enum class Form { plain, set, map, row, grid };

  Form form = Form::plain;
  std::string text{};  // in one line; a grid has none
  // A row or a set has one row. A cell is empty where a map has no entry.
  Cells cells{};
  bool is_cut = false;
};

struct Variable {
  std::string name;
  std::size_t value;  // in Trace::values

  friend bool operator==(const Variable&, const Variable&) = default;
};
using Variables = std::vector<Variable>;

// Null if there is none.
const Variable* find_variable(const Variables& variables, std::string_view name);

struct Cell {
  std::string name;
  int row;  // 0 in a row
  int column;

  friend bool operator==(const Cell&, const Cell&) = default;
};

struct Call {
  std::string function{};  // empty at the top level of a script
  Variables arguments{};
  std::optional<std::size_t> from{};    // the step that made it
  std::optional<std::size_t> result{};  // in Trace::values
  std::size_t last_step = 0;
};

// A statement starts, or its test has been computed. A step may hold several, on one line.
struct Visit {
  std::size_t statement;  // in Trace::outline
  std::size_t call;
  std::size_t step;  // how many had ended by then
  // Of a test. A loop that has none is true for each pass, and false when it has no more items.
  std::optional<bool> truth{};
  std::string quote{};  // the part of the test that decided it
  std::vector<std::pair<std::string, std::string>> values{};  // by name, as that part saw them
};

// A line that has just run. One that calls the user's functions is also a step before each call.
struct Step {
  enum class Kind { enters, runs, calls, returns };

  Kind kind;
  std::size_t line;
  std::size_t call;  // in Trace::calls
  Variables locals;
  Variables globals;
  std::vector<Cell> reads;
  std::vector<Cell> writes{};   // also of the value that was there
  std::vector<Cell> changes{};  // however they came about
  std::string printed{};        // on either stream
  // By name. A collection has one number, whatever a call names it.
  std::map<std::string, std::int64_t> identities{};
  std::vector<std::size_t> tests{};  // in Trace::visits; those with a quote

  // Null if it is not in scope.
  [[nodiscard]] const Variable* variable(std::string_view name) const;
  [[nodiscard]] Variables variables() const;  // the locals, and then the globals
};

struct Trace {
  std::vector<Step> steps{};
  std::vector<Call> calls{};
  std::vector<Value> values{};  // each once
  bool is_cut = false;          // the run was ended after `most_lines_run`
  bool has_crashed = false;
  Outline outline{};
  std::vector<Visit> visits{};
  // What the solution itself printed.
  std::string output{};
  std::string errors{};
};

// Null if no variable of that name is in scope.
const Value* value_called(const Trace& trace, const Step& step, std::string_view name);

// A crash at that line unwinds calls that never returned. This leaves those steps out.
Trace ended_at(Trace trace, std::size_t line);

// f(1, 2)
std::string label_of(const Trace& trace, const Call& call);

// From the two streams of a traced run. Nothing if they hold no sound trace.
std::optional<Trace> read(std::string_view output, std::string_view errors, std::size_t side,
                          bool has_crashed);

}  // namespace cardgame::trace
