// One run of one command, a tool or a solution, and what a host says of it.
// web/sandbox/protocol.ts has the same shapes.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "check/runner.hpp"

namespace cardgame::judge {

using check::mebibyte;

inline constexpr std::size_t process_limit = 32;
// Of an input, and of an answer in text.
inline constexpr std::int64_t most_text_mebibytes = 64;
// Stands between the two ends of a long stream.
inline constexpr std::string_view cut_mark = "\n...\n";

struct Job {
  std::vector<std::string> arguments;
  std::map<std::string, std::string> environment{};
  std::string input{};
  bool offers_input_file = false;              // that text is also check::input_file
  std::map<std::string, std::string> files{};  // put into an empty working folder
  std::map<std::string, std::string> links{};  // and these, with their targets
  double seconds = 0;                          // of processor time
  std::int64_t memory = 0;                     // bytes
  std::int64_t stack = 0;
  std::int64_t file_size = 0;
  std::int64_t output_size = 8 * mebibyte;
  bool discards_output = false;
  bool is_warm = false;           // the command is a runtime that stays up; see run/resident.hpp
  std::size_t kept_bytes = 4096;  // at each end of a stream
  bool keeps_all_output = false;  // and its blanks as they are
  std::size_t kept_file_bytes = 65536;  // of each file that the run makes
};

enum class Ending {
  exited,
  time,
  memory,
  output,
  file_size,
  // Only on Linux.
  signalled,
  not_started,
  idle,
  starved,
  processes,
  // Only in a browser.
  trapped,
  overflow,  // of its own stack, which is far smaller than a judge's
  lacking,
};

struct JobResult {
  Ending ending = Ending::exited;
  int code = 0;  // the exit code, the signal, or errno
  double seconds = 0;
  std::int64_t memory = 0;
  std::int64_t stack = 0;  // the largest that was seen, by sampling
  // Of a long stream only the start and the end are kept.
  std::string output{};
  std::string errors{};
  std::map<std::string, std::string> files{};  // the start of each that the run made
  bool read_input = false;
  std::string reason{};     // in the host's words: the signal's name, or why it did not start
  std::string low_limit{};  // a flag of `ulimit` that allows less than the job was to have
  std::string lacking{};    // what a judge has and a browser has not
  std::vector<check::Stray> strays{};

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

}  // namespace cardgame::judge
