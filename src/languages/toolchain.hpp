// All that is known of a language. Nothing in languages/ does I/O: a build goes through a
// Workspace.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/check.hpp"
#include "languages/several_files.hpp"

namespace cardgame::languages {

using Arguments = std::vector<std::string>;
using Phrases = std::vector<std::string_view>;

inline Arguments joined(std::initializer_list<Arguments> parts) {
  Arguments all;
  for (const Arguments& part : parts) append(all, part);
  return all;
}

struct ToolRun {
  bool succeeded;
  std::string output;
  std::string errors;
};

// A private folder, and the tools that may write to it. Paths are as those tools see them.
class Workspace {
 public:
  virtual ~Workspace() = default;
  [[nodiscard]] virtual std::string path(const std::string& name) const = 0;
  virtual std::string put(const std::string& name, std::string_view bytes) = 0;  // gives its path
  // The first 4,096 bytes of what a tool made, where a host can give them.
  virtual std::string first_page(const std::string& /*name*/) { return ""; }
  // Throws CompilerStopped. A host with an idle core runs `ahead` meanwhile, for a later call.
  virtual ToolRun run(const Arguments& arguments, const Arguments& ahead) = 0;
  ToolRun run(const Arguments& arguments) { return run(arguments, {}); }

  // Puts the embedded harness of that name.
  std::string put_harness(const std::string& name);
  // For a script, which lies at the top. Throws MachineError if one is outside that script's
  // folder, or has the name of one of the `harness`.
  void put_beside(const Companions& companions, const Phrases& harness);
};

class CompilerStopped : public Error {
 public:
  explicit CompilerStopped(const Error& reason) : Error(reason) {}
};

// Where a toolchain is on this machine.
struct Installation {
  std::string program;               // as the PATH has it
  std::string real_program;          // behind any links and shims
  std::vector<std::string> folders;  // that it needs beside its own
  std::string helper{};              // behind any links
};

// What is known of a source, when its instrumented copy is built.
struct Original {
  Style style;
  std::size_t dialect;
};

enum class Role {
  solution,
  right_solution,  // it is not examined
  audit,           // the same, with the checks of Lens::bounds
  tool,            // its time does not count
};

struct Submission {
  const Signature& signature;
  Style judges_style;
  std::string_view source;  // UTF-8
  std::string extension;    // in lower case, with its dot
  std::int64_t memory_limit;
  const Installation& tools;
  check::HostLimits host{};
  std::optional<Original> original{};
  Companions companions{};
  Role role = Role::solution;

  // For the source in a workspace, with no extension. A companion may be called "solution".
  [[nodiscard]] std::string stem() const {
    return companions.files.empty() ? "solution" : "cardgame_solution";
  }
  // The source, and then its companions.
  [[nodiscard]] std::string whole() const;
};

// How to start a solution in one style.
struct Executable {
  Arguments command;
  std::map<std::string, std::string> environment{};
  Arguments warm_command{};     // if any: stays up for small deals, as run/resident.hpp says
  Arguments showing_command{};  // if any: for Lens::prints
  std::map<std::string, std::string> links{};  // to make in its working folder
  std::int64_t least_stack = 0;
  bool starts_own_file = false;                // through a shell, so the workspace must let it run
  bool too_large = false;                      // its static arrays alone pass the memory limit
  bool frame_too_large = false;                // a local array does, so a crash is a lack of memory
  std::optional<Message> note{};               // for a report on this style
  std::optional<Message> before_submitting{};  // for a pass
};

// Why a verdict on this host may not be a judge's, and so is withheld.
struct Caveat {
  std::vector<check::Verdict> verdicts;
  Message text;
  std::size_t least_size = 0;  // of the case that fails
  check::Rank rank = check::Rank::caveat;

  [[nodiscard]] bool bears_on(check::Verdict verdict, std::size_t size) const {
    return size >= least_size && std::count(verdicts.begin(), verdicts.end(), verdict) > 0;
  }
};

struct Build {
  std::string file_name;  // what compilers and tracebacks call the user's file
  std::string errors{};   // empty if the file compiles, even with nothing to start
  std::optional<Executable> program{};
  std::optional<Executable> function{};
  std::optional<Message> mend{};  // what those two were built with, in spite of the errors
  std::vector<Message> notes{};
  std::vector<check::Remark> remarks{};
  std::function<std::vector<check::Remark>()> dear_remarks{};  // it uses the workspace
  std::vector<Caveat> caveats{};
  bool may_stray_unseen = false;  // on a host whose verdict that would void; a lens can tell
  std::size_t dialect = 0;        // for `rebuild`
};

// What Baekjoon added to a problem's limits.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  int memory_factor = 1;
  int extra_megabytes = 0;
  int least_megabytes = 16;  // ours: with less, its runtime would leave a solution no room
};

// A slow host's time over a judge's. A pass is sure within the first, and a time-out past the
// second.
struct Slowness {
  double least = 1;
  double most = 1;
};

// How to read what a failed run wrote on standard error.
struct CrashSigns {
  Phrases out_of_memory{};
  Phrases stack_overflow{};
  Phrases out_of_bounds{};
  Phrases use_after_free{};
  Phrases missing_package{};  // each is followed by the package's name and a '
  std::vector<std::array<std::string_view, 2>> missing_file{};  // what stands around its name
  Phrases harness_lines{};  // a line that holds one is no part of the user's file
  bool innermost_frame_is_last = false;
};

struct Toolchain {
  std::string_view name;
  Phrases extensions{};
  Phrases other_parts{};  // the extensions of what else its programs are made of

  std::string program{};       // looked for on the PATH
  std::string helper{};        // if any: a second program that it needs
  std::string_view package{};  // Debian's
  // If any: makes the program print its real path, and then the folders that it needs.
  Arguments locating{};
  Phrases system_files{};  // glob patterns of what else it reads

  std::int64_t address_space = 0;  // that its runtime reserves, or hangs

  Allowance allowance{};
  Slowness slowness{};
  std::size_t confirming_deals = 100;  // more where a run is cheap to start
  bool needs_no_main = false;
  bool takes_any_type = true;     // as a function's parameter or result, and not only a game's
  bool has_long_integers = true;  // that a function is given, and returns
  CrashSigns signs{};
  // A program that does nothing. If this fails too, a failure was the machine's.
  std::optional<std::string_view> empty_program{};
  Outline (*outline)(std::string_view file_name, std::string_view text) = nullptr;
  std::function<Build(const Submission&, Workspace&)> build{};  // throws MachineError
  // If any: builds it again for a lens on its memory. Nothing if the machine cannot.
  std::optional<Executable> (*rebuild)(const Submission&, Workspace&, const Build&, Style,
                                       check::Lens) = nullptr;
  // If any: the command that prints a copy of the source which traces itself. The other languages
  // are traced only in the page, whose editor has their parsers.
  Arguments (*instrumenter)(const Submission&, Workspace&, const Build&) = nullptr;
};

const std::vector<Toolchain>& all_toolchains();

// Null if no language has this extension, in any case.
const Toolchain* toolchain_for(std::string_view extension);
std::string known_extensions();

// For `--command`, whose language is not known.
const Toolchain& any_toolchain();

check::RunLimits limits_for(const Problem& problem, const Toolchain& toolchain);

}  // namespace cardgame::languages
