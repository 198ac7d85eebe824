// The page's compiler. web/languages/clang/ has the files of /pack.
#include <algorithm>
#include <cctype>

#include "languages/c_family/compiler.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::c_family {
namespace {

using check::Verdict;

constexpr std::int64_t stack_bytes = 64 * check::mebibyte;

[[noreturn]] void fail_as_lacking(std::string_view what) {
  throw MachineError(text::error("unjudged.gcc-only", what));
}

// As a type of its own, which has 32 bits here and 64 on a judge.
bool uses_plain_long(std::string_view source) {
  const auto is_in_name = [](char byte) { return std::isalnum(byte & 0xFF) != 0 || byte == '_'; };
  std::vector<std::string_view> words;
  while (!source.empty()) {
    std::string_view code = text::take_line(source);
    code = code.substr(0, code.find("//"));
    for (auto at = code.begin(); (at = std::find_if(at, code.end(), is_in_name)) != code.end();) {
      const auto end = std::find_if_not(at, code.end(), is_in_name);
      words.push_back(code.substr(at - code.begin(), end - at));
      at = end;
    }
  }
  words.emplace_back();
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    if (words[index] != "long") continue;
    if (words[++index] != "long" && words[index] != "double") return true;
  }
  return false;
}

// This library's headers bring these names along, where GCC's do not.
bool leans_on_this_library(std::string_view source) {
  const auto lacks = [&](const Phrases& names, const Phrases& headers) {
    return text::contains_any(source, names) && !text::contains_any(source, headers);
  };
  return !text::contains_any(source, {"bits/stdc++.h", "<regex>"}) &&
         (lacks({"memset(", "memcpy("}, {"<cstring>", "string.h", "memory.h"}) ||
          lacks({"INT_MAX", "INT_MIN", "LONG_MAX", "LONG_MIN"},
                {"<climits>", "limits.h", "#define INT_M"}));
}

// What GCC or Linux would have accepted.
void require_no_gap(std::string_view errors, bool is_cpp) {
  const std::string_view header = text::between(errors, "error: '", "' file not found");
  for (const char* known : {"bits/", "ext/", "sys/", "tr1/", "linux/", "immintrin.h", "pthread.h",
                            "x86intrin.h", "omp.h", "malloc.h", "memory.h"}) {
    if (header.starts_with(known) && !header.starts_with("bits/stdc")) fail_as_lacking(header);
  }
  Phrases gaps{"function signature mismatch", "unknown target CPU"};
  if (is_cpp) gaps.emplace_back("variable-sized object may not be initialized");
  // A missing brace also puts one function inside another.
  if (!is_cpp && !text::contains(errors, "expected '}'"))
    gaps.emplace_back("function definition is not allowed here");
  for (const std::string_view phrase : gaps) {
    if (text::contains(errors, phrase)) fail_as_lacking(phrase);
  }
  // On a judge int64_t is long.
  const std::string_view types = text::between(errors, "deduced conflicting types", "\n");
  if (text::contains(types, "int64_t") &&
      text::contains_any(types, {"'long'", "'unsigned long'"})) {
    throw MachineError(Error("unjudged.short-long"));
  }
  for (const char* opening : {"wasm lacks ", "WASI lacks "}) {
    if (text::contains(errors, opening)) fail_as_lacking(text::between(errors, opening, ";"));
  }
  for (const std::string name :
       {"fork", "getpid", "setsid", "signal", "setrlimit", "mmap", "pthread_create"}) {
    if (text::contains_any(errors,
                           {"undefined symbol: " + name + "\n", "identifier '" + name + "'"}))
      fail_as_lacking(name);
  }
  // This library has these names even as C++98, where GCC's leaves them to the solution.
  for (const std::string name :
       {"next", "prev", "begin", "end", "array", "ref", "move", "hash", "rank", "function"}) {
    if (text::contains(errors, "reference to '" + name + "' is ambiguous"))
      fail_as_lacking("C++98, " + name);
  }
}

class Clang : public Compiler {
 public:
  using Compiler::Compiler;

  std::optional<Arguments> flags(const Dialect& dialect, std::optional<check::Lens> lens) override {
    const bool has_shadow = lens == check::Lens::bounds;
    if (lens && !has_shadow && lens != check::Lens::zeroed && lens != check::Lens::bare_zeroed)
      return std::nullopt;
    const bool is_c = recipe_.extension == ".c";
    Arguments words{"@" + workspace_.put_harness("clang.flags"),
                    "@" + workspace_.put_harness(is_c ? "clang_c.flags" : "clang_cpp.flags"),
                    "-Wframe-larger-than=" + std::to_string(stack_bytes)};
    const bool has_all_headers =
        text::contains(submission_.whole(), "bits/stdc++.h") || !dialect.prelude.empty();
    if (dialect.flags[0] == "-std=gnu++17" && has_all_headers)
      append(words, {"-include-pch", "/pack/all.pch", "-Xclang", "-fno-validate-pch"});
    if (lens == check::Lens::bare_zeroed) words.emplace_back("-O0");
    // Not in the plain build: its larger frames would keep a memo from fitting the browser's stack.
    if (lens == check::Lens::zeroed || has_shadow) {
      append(words, {"-ftrivial-auto-var-init=zero", "-fsanitize=local-bounds",
                     "-fno-sanitize-trap=local-bounds", "-fsanitize-recover=local-bounds"});
    }
    if (has_shadow) words.push_back("@" + workspace_.put_harness("clang_shadow.flags"));
    // The shadow lies below the stack, and needs less room than it.
    const std::int64_t stack = stack_bytes * (has_shadow ? 2 : 1);
    append(words, {"-Wl,--stack-first,-z,stack-size=" + std::to_string(stack),
                   "-Wl,--max-memory=" + std::to_string(stack + submission_.memory_limit)});
    return words;
  }

  Arguments libraries(Style style) override {
    const bool function = style == Style::function;
    return {function ? "/pack/function.o" : "/pack/program.o",
            "/pack/support.o",
            "/pack/strays.o",
            "-fno-sanitize-link-runtime",
            "-lwasi-emulated-process-clocks",
            "-Wl,--fatal-warnings,--wrap=free,--wrap=realloc,--wrap=scanf",
            function ? "-Wl,--wrap=__main_void" : "-Wl,-y,__main_void,-y,__main_argc_argv,-y,main"};
  }

  std::optional<Executable> made_by(const ToolRun& run, Style style,
                                    const std::string& name) override {
    const std::string frame(text::between(run.errors, "stack frame size (", ")"));
    const bool too_large =
        std::atoll(frame.c_str()) > submission_.memory_limit ||
        text::contains_any(run.errors,
                           {"array is too large", "maximum memory too small", "out of range: "});
    if (!too_large && !frame.empty()) fail_as_lacking("local arrays of more than 64 MiB");
    if (!too_large && !run.succeeded) return std::nullopt;
    // The C library has a main of its own to fall back on, which only crashes.
    if (!too_large && style == Style::program && !defines(run, "__main")) {
      if (defines(run, "main")) fail_as_lacking("void main, or main(int)");
      return std::nullopt;
    }
    narrows_ = text::contains_any(
        run.errors,
        {"to 'long' changes value", "to 'long' is undefined", "to 'const long' changes value",
         "(aka 'long') changes value", "(aka 'long') is undefined", "shift count >= width"});
    return Executable{.command = {workspace_.path(name)}, .too_large = too_large};
  }

  void review(Build& build) override {
    const bool is_cpp = recipe_.extension == ".cpp";
    require_no_gap(build.errors, is_cpp);
    const std::string source = submission_.whole();
    if (is_cpp && build.errors.empty() && build.notes.empty() && leans_on_this_library(source))
      build.notes.emplace_back("note.headers");
    if (narrows_ || uses_plain_long(source)) {
      std::vector verdicts{Verdict::WA};
      if (narrows_) append(verdicts, {Verdict::RE, Verdict::TLE});
      build.caveats.push_back({verdicts, Error("unjudged.short-long")});
    }
    if (text::contains_any(source, {"catch(", "catch ("}))
      build.caveats.push_back({{Verdict::RE}, Error("unjudged.no-exceptions")});
  }

 private:
  // By the linker's trace, in the object that it made of the solution.
  static bool defines(const ToolRun& run, const std::string& symbol) {
    const std::string trace = run.output + run.errors;
    return text::contains(trace, ".o: definition of " + symbol);
  }

  bool narrows_ = false;
};

}  // namespace

std::unique_ptr<Compiler> clang(const Submission& submission, Workspace& workspace,
                                const Recipe& recipe) {
  return std::make_unique<Clang>(submission, workspace, recipe);
}

}  // namespace cardgame::languages::c_family
