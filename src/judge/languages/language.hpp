// How a solution file becomes a command. A new language is one entry in language.cpp, one build
// function and one harness.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/process/sandbox.hpp"
#include "text/deal.hpp"

namespace cardgame::judge {

enum class Style { program, function };

// A harness reads this: a line for each field, "list 3 2 5" or "number 4".
inline constexpr const char* arguments_file = "arguments.txt";

// The embedded files of harness/.
std::string_view harness_file(std::string_view name);

struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  int memory_factor = 1;
  int extra_megabytes = 0;
};

struct Build {
  Arguments command;          // empty if the build failed
  Arguments quick_command{};  // if any: starts sooner, but has too little stack for a large deal
  std::string messages{};
  std::string file_name{};  // what compilers and tracebacks call the user's file
  std::vector<Error> notes{};
  bool too_large = false;        // its static arrays alone pass the memory limit
  bool frame_too_large = false;  // a local array does, so a crash is a lack of memory
};

class CompilerStopped : public Error {
 public:
  explicit CompilerStopped(const Error& reason) : Error(reason) {}
};

// All that a build function gets.
struct Workshop {
  const Box& box;
  const std::vector<fs::path>& tools;
  const Shape& shape;
  const std::string& source;  // UTF-8
  const std::string& code;    // the same without comments
  Style style;
  std::int64_t memory_limit;
  Worker& compiler;

  // Writes a file into the box, and returns its path as a job sees it.
  [[nodiscard]] std::string put(const std::string& name, std::string_view bytes) const;
  // Runs a compiler under generous limits. Throws CompilerStopped if it passes one.
  [[nodiscard]] Outcome compile(const Arguments& arguments) const;
};

struct Toolchain {
  std::string_view name;
  std::vector<std::string_view> extensions;
  std::string program;
  std::string_view package;
  Allowance allowance;
  std::size_t confirming_deals;  // more where a run is cheap to start
  std::string_view line_comment;
  std::vector<std::string_view> input_signs;  // code that reads standard input holds one of them
  Build (*build)(const Workshop&);
};

const Toolchain* toolchain_for(const fs::path& file);
std::string known_extensions();

// The program to run, then whatever else the sandbox must show. Empty if it is not installed.
std::vector<fs::path> locate(const std::string& program);

Build build_c(const Workshop& shop);
Build build_cpp(const Workshop& shop);
Build build_java(const Workshop& shop);
Build build_javascript(const Workshop& shop);
Build build_python(const Workshop& shop);

}  // namespace cardgame::judge
