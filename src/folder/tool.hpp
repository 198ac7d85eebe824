// One of a folder's own programs. It is built when it is first needed, and runs as a solution does,
// in a sandbox of its own.
#pragma once

#include "folder/layout.hpp"
#include "folder/once.hpp"
#include "judge/host.hpp"

namespace cardgame::folder {

using judge::Job;
using judge::JobResult;

inline constexpr double tool_seconds = 30;
inline constexpr int icpc_yes = 42;
inline constexpr int icpc_no = 43;

inline bool exits_with(const JobResult& result, int code) {
  return result.ending == judge::Ending::exited && result.code == code;
}

// What all the parts of a folder's problem work with.
struct Workshop {
  const Problem& problem;
  const Files& files;
  judge::Host& host;
  Store& store;
  Translator say;  // for the causes within an error
  // If any: told a message's id and a program's name, before that is built or run.
  std::function<void(const char* stage, const std::string& name)> on_work{};

  // The `words` of an error, and then a generated input, which no file holds.
  [[nodiscard]] std::string with_input(const std::string& words, const Case& one) const;
};

class Tool {
 public:
  Tool(const Program& program, languages::Role role, const Workshop& workshop)
      : name(workshop.files.shown(program.path)),
        program_(program),
        role_(role),
        workshop_(workshop) {}

  // Any call but the first three may build it, and throw ProblemError or MachineError.
  [[nodiscard]] const languages::Toolchain& toolchain() const { return *program_.toolchain; }
  // Those of a solution in its language. The seconds that a job is given are a judge's too.
  [[nodiscard]] check::RunLimits judges_limits() const;
  // A run's time here, as a judge's might be at best.
  [[nodiscard]] double judges_seconds(double seconds) const;
  judge::Workspace& workspace() { return *built().workspace; }
  Job job(std::string input, const Arguments& arguments, double seconds);
  // The next three are for a right solution.
  Job job(const Case& one, double seconds);
  // Small cases run as a student's do, so in a runtime that stays up.
  std::unique_ptr<check::Runner> runner(double seconds);
  // Why that answer may be one that only this host, or this language, gives.
  std::optional<Message> doubt_about(const Case& one, const check::Outcome& outcome);
  check::Outcome outcome_of(const Job& job, const JobResult& result);
  // Why it did not succeed, and the end of what it said.
  std::string fault_in(const Job& job, const JobResult& result);

  const std::string name;

 private:
  struct Built {
    std::unique_ptr<judge::Workspace> workspace;
    languages::Executable executable;
    std::string file_name;
    std::optional<Message> caveat{};
  };

  Built& built();
  Built build();
  [[nodiscard]] std::int64_t memory() const;
  [[nodiscard]] Style style() const;
  void tell(const char* stage) const;
  judge::Launch launch(double seconds);

  const Program& program_;
  const languages::Role role_;
  const Workshop& workshop_;
  Once<Built> built_;
};

// The key views the program, and must not outlive it.
void add_to_key(const Program& program, Store::Key& key);

// The last few lines, safe to show.
std::string last_words(std::string_view printed);
std::string without_trailing_blanks(std::string_view text);  // of each line, and of the whole

}  // namespace cardgame::folder
