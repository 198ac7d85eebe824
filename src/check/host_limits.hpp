// What a host cannot do as a judge does. The command line has the defaults.
#pragma once

namespace cardgame::check {

struct HostLimits {
  bool is_slow = false;           // by each language's `slowness`
  bool has_other_layout = false;  // of memory, so what hangs on that gets no verdict
  bool has_fixed_tools = false;   // stand-ins, to which the user can add no package or version
  bool lacks_gcc = false;         // it has clang, for WebAssembly
  bool lacks_meters = false;      // for a run's memory and processor time
  bool lacks_parsers = true;      // so it traces only a language that brings its own instrumenter
  int compile_seconds = 30;
};

}  // namespace cardgame::check
