// Which sandbox a call gets on this machine.
#pragma once

#include "cli/command.hpp"
#include "run/sandbox.hpp"

namespace cardgame::cli {

// Bubblewrap, or else Landlock. None only by --no-sandbox or a yes on the terminal: otherwise it
// throws MachineError.
run::Sandbox choose_sandbox(const Call& call);

}  // namespace cardgame::cli
