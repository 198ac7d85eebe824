// What a problem folder holds, in whichever layout. Nothing has been run yet.
#pragma once

#include "folder/examples/table.hpp"
#include "folder/files.hpp"
#include "languages/toolchain.hpp"
#include "problem/compare.hpp"

namespace cardgame::folder {

using languages::Arguments;

struct Program {
  std::string path;
  const languages::Toolchain* toolchain;
  std::string source;
  languages::Companions companions{};
};

struct FixedTest {
  std::string path;
  std::string answer_path{};  // empty if a right solution must give it
  bool is_sample = false;
  std::size_t group = 0;
  std::optional<Program> printer{};  // if the file is a program that prints the input
  std::size_t row = 0;               // if it is one of the table of examples, from 1
};

// Tests that are validated and checked alike.
struct Group {
  Arguments validator_flags{};
  Arguments checker_flags{};
  Comparison comparison{};
};

struct Layout {
  bool is_icpc = false;  // its validators and its checker follow that format's rules
  std::string title{};
  std::optional<double> seconds{};
  double time_multiplier = 5;  // of a right solution's time, where no limit is stated
  int megabytes = 1024;

  std::optional<Examples> table{};  // if its solutions are functions
  std::vector<FixedTest> tests{};   // a problem with no input has one, with no path
  std::vector<Group> groups{{}};
  std::vector<Program> right_solutions{};  // the quickest languages first
  std::vector<Program> generators{};
  std::vector<Program> guessers{};  // generators whose inputs may not be legal
  std::vector<Program> validators{};
  std::optional<Program> checker{};
  // In a language that cannot be run.
  std::string foreign_solution{};
  std::string foreign_generator{};
  std::string foreign_validator{};

  // Growing and shrinking work on lines of words, and not on JSON.
  [[nodiscard]] bool can_be_edited() const {
    return !validators.empty() && !right_solutions.empty() && !table;
  }
};

// Throws Error, which names the file and the cause.
Layout layout_of(const Files& files);

}  // namespace cardgame::folder
