// One run of one command, as it is sent to a supervisor, and what comes back.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "check/runner.hpp"

namespace cardgame::run {

using check::mebibyte;

inline constexpr std::int64_t output_limit = 8 * mebibyte;
inline constexpr std::size_t process_limit = 32;

inline constexpr const char* input_file = "input.txt";  // also the standard input

struct Job {
  std::vector<std::string> arguments;
  std::map<std::string, std::string> files{};  // put into an empty working folder
  std::map<std::string, std::string> links{};  // and these, with their targets
  double seconds = 0;                          // of processor time
  std::int64_t memory = 0;                     // bytes
  std::int64_t stack = 0;
  std::int64_t file_size = 0;
  bool discards_output = false;
  bool is_warm = false;           // the command is a runtime that stays up; see resident.hpp
  std::size_t kept_bytes = 4096;  // at each end of a stream
};

enum class Ending {
  exited,
  signalled,
  not_started,
  time,
  idle,
  starved,
  memory,
  output,
  processes
};

struct JobResult {
  Ending ending = Ending::exited;
  int code = 0;  // the exit code, the signal, or errno
  double seconds = 0;
  std::int64_t memory = 0;
  std::int64_t stack = 0;  // the largest that was seen, by sampling
  // Of a long stream only the start and the end are kept.
  std::string output{};
  std::string errors;
  std::string answer;  // what a harness left
  std::string variables;
  bool read_input = false;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

// Over a socket. Sending gives false, and receiving nothing, once the other side has gone.
bool send(int channel, const Job& job);
bool send(int channel, const JobResult& result);
std::optional<Job> receive_job(int channel);
std::optional<JobResult> receive_result(int channel);

}  // namespace cardgame::run
