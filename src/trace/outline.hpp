// The statements of a source, as its instrumenter tells them, whether they ran or not.
#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

namespace cardgame::trace {

// A test, or a part of one.
struct Condition {
  std::string text{};
  std::vector<std::string> names{};  // of the variables that it uses whole
  std::vector<Condition> parts{};    // none in an operand
  bool needs_all = false;            // the parts are joined by `and`
  // Operands are numbered from 0, through the whole test.
  std::size_t first_operand = 0;
  std::size_t last_operand = 0;

  // The smallest part that gave the whole its truth, if that operand was the last to be computed.
  [[nodiscard]] const Condition& deciding(std::size_t operand, bool is_true) const;
};

struct Statement {
  // A `for` counts, or goes through items. `exits` ends the process.
  enum class Kind {
    plain,
    function,
    branch,
    for_loop,
    while_loop,
    do_loop,
    breaks,
    returns,
    exits
  };

  Kind kind = Kind::plain;
  std::size_t line = 0;
  std::size_t last_line = 0;            // without the statements inside, unless it is a function
  std::optional<std::size_t> parent{};  // an earlier one
  std::string name{};                   // of a function
  std::vector<std::string> calls{};
  std::optional<Condition> test{};
  bool has_pure_test = false;  // it calls nothing and assigns nothing
  bool reads_input = false;
  bool is_aside = false;  // such as an exception's handler, which is not meant to run

  [[nodiscard]] bool is_loop() const {
    return kind == Kind::for_loop || kind == Kind::while_loop || kind == Kind::do_loop;
  }
};

// Each stands after the one that holds it. A statement is known by its place here.
using Outline = std::vector<Statement>;

// Throws Json::exception.
Outline outline_of(const nlohmann::ordered_json& json);

// Also if they are the same.
bool is_within(const Outline& outline, std::size_t inner, std::size_t outer);

// The innermost around it. Nothing at the top level.
std::optional<std::size_t> function_of(const Outline& outline, std::size_t statement);

// A flag for each statement.
using Selection = std::vector<bool>;

// It, and all inside it.
Selection all_within(const Outline& outline, std::size_t outer);

// These, and the functions that they call by name, however indirectly.
Selection with_callees(const Outline& outline, Selection chosen);

}  // namespace cardgame::trace
