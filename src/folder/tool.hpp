// One of a folder's own programs. It is built when it is first needed, and runs as a solution does,
// in a sandbox of its own.
#pragma once

#include "folder/layout.hpp"
#include "folder/once.hpp"
#include "judge/host.hpp"

namespace cardgame::folder {

using judge::Job;
using judge::JobResult;

// What all the parts of a folder's problem work with.
struct Workshop {
  const Problem& problem;
  const Files& files;
  judge::Host& host;
  Store& store;
  Translator say;  // for the causes within an error
};

class Tool {
 public:
  Tool(const Program& program, languages::Role role, const Workshop& workshop)
      : name(workshop.files.shown(program.path)),
        program_(program),
        role_(role),
        workshop_(workshop) {}

  // Any call but the first two may build it, and throw ProblemError or MachineError.
  [[nodiscard]] const languages::Toolchain& toolchain() const { return *program_.toolchain; }
  // Those of a solution in its language.
  [[nodiscard]] check::RunLimits judges_limits() const;
  judge::Workspace& workspace() { return *built().workspace; }
  Job job(std::string input, const Arguments& arguments, double seconds);
  check::Outcome outcome_of(const Job& job, const JobResult& result);
  // Why it did not succeed, and the end of what it said.
  std::string fault_in(const Job& job, const JobResult& result);

  const std::string name;

 private:
  struct Built {
    std::unique_ptr<judge::Workspace> workspace;
    languages::Executable executable;
    std::string file_name;
  };

  Built& built();
  Built build();
  [[nodiscard]] std::int64_t memory() const;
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

}  // namespace cardgame::folder
