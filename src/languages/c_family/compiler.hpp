// Where GCC, on the command line, and clang for WebAssembly, in the page, differ.
#pragma once

#include <memory>

#include "languages/c_family/recipe.hpp"

namespace cardgame::languages::c_family {

class Compiler {
 public:
  Compiler(const Submission& submission, Workspace& workspace, const Recipe& recipe)
      : submission_(submission), workspace_(workspace), recipe_(recipe) {}
  virtual ~Compiler() = default;

  // Nothing for a lens that it does not have.
  virtual std::optional<Arguments> flags(const Dialect& dialect,
                                         std::optional<check::Lens> lens) = 0;
  virtual Arguments libraries(Style style) = 0;  // with the harness
  virtual std::string text_of(const Companion& header) { return header.text; }
  // Nothing if the run left no executable `name` that can be started. Throws MachineError.
  virtual std::optional<Executable> made_by(const ToolRun& run, Style style,
                                            const std::string& name) = 0;
  // Adds what it knows of a finished build. Throws MachineError if the errors are its own fault.
  virtual void review(Build& build) = 0;

 protected:
  const Submission& submission_;
  Workspace& workspace_;
  const Recipe& recipe_;
};

std::unique_ptr<Compiler> gcc(const Submission&, Workspace&, const Recipe&);
std::unique_ptr<Compiler> clang(const Submission&, Workspace&, const Recipe&);

}  // namespace cardgame::languages::c_family
