// The page's compiler. web/languages/clang/ has the files of /pack.
#include <algorithm>

#include "languages/c_family/compiler.hpp"
#include "languages/tokens.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::c_family {
namespace {

using check::Rank;
using check::Verdict;

constexpr std::int64_t stack_bytes = 64 * check::mebibyte;

[[noreturn]] void fail_as_lacking(std::string_view what) {
  throw MachineError(text::error("unjudged.gcc-only", what));
}

// Plain `long`, or a table of `size_t`: 32 bits here, and 64 on a judge.
bool has_short_types(TokenSpan tokens) {
  for (; tokens.size() > 2; tokens = tokens.subspan(1)) {
    if (starts_with_any(tokens, {"long long", "long double"})) {
      tokens = tokens.subspan(1);
    } else if (tokens[0] == "long" ||
               (tokens[0] == "size_t" &&
                ((tokens[1] == ">" && tokens[2] != "(") || tokens[2] == "["))) {
      return true;
    }
  }
  return false;
}

using Headers = std::vector<std::string>;

bool includes_any(const Headers& included, const Phrases& headers) {
  return std::find_first_of(included.begin(), included.end(), headers.begin(), headers.end()) !=
         included.end();
}

Headers headers_in(TokenSpan tokens) {
  Headers headers;
  for (; tokens.size() > 2; tokens = tokens.subspan(1)) {
    if (!starts_with(tokens, "# include")) continue;
    const std::string_view line(
        tokens[2].data(),
        std::min<std::size_t>(tokens.back().data() + tokens.back().size() - tokens[2].data(), 80));
    headers.emplace_back(line[0] == '<' ? text::between(line, "<", ">")
                                        : text::between(line, "\"", "\""));
  }
  return headers;
}

// This library's headers bring these names along, where GCC's do not.
std::optional<Message> missing_header(TokenSpan tokens, const Headers& included) {
  struct Need {
    Tokens uses;
    Phrases headers;  // the usual one first
    Tokens own{};     // signs of the solution's own definition
  };
  const std::vector<Need> needs{
      {{"memset (", "memcpy ("}, {"cstring", "string.h", "memory.h"}},
      {{"INT_MAX", "INT_MIN", "LONG_MAX", "LONG_MIN"},
       {"climits", "limits.h"},
       {"define INT_MAX", "define INT_MIN"}},
      {{"numeric_limits"}, {"limits", "cmath", "math.h", "random", "chrono"}},
      {{"max_element (", "min_element (", "max ( {", "min ( {", "reverse ("},
       {"algorithm", "functional"},
       {". reverse"}}};
  if (includes_any(included, {"bits/stdc++.h", "regex"})) return std::nullopt;
  const std::vector<Function> functions = functions_in(tokens);
  for (const auto& [uses, headers, own] : needs) {
    if (includes_any(included, headers) || has_any(tokens, own)) continue;
    for (const std::string_view use : uses) {
      const std::string_view name = use.substr(0, use.find(' '));
      if (has_any(tokens, {use}) && find_by(functions, &Function::name, name) == nullptr)
        return Message("unjudged.header", name, headers[0]);
    }
  }
  return std::nullopt;
}

// And GCC's bring these along, which many a solution counts on.
Arguments headers_brought_along(const Headers& included) {
  const std::vector<std::pair<Phrases, Arguments>> brought{
      {{"algorithm", "cmath"}, {"cstdlib"}},
      {{"functional"}, {"algorithm", "array", "tuple", "vector", "unordered_map"}},
      {{"map", "unordered_map", "unordered_set"}, {"array", "tuple"}},
      {{"iostream", "string", "vector", "queue", "deque", "stack", "set", "map", "cmath"},
       {"utility", "__algorithm/max.h", "__algorithm/min.h", "__algorithm/fill.h",
        "__algorithm/copy.h", "__algorithm/lower_bound.h"}}};
  Arguments words;
  for (const auto& [bringers, others] : brought) {
    if (!includes_any(included, bringers)) continue;
    for (const std::string& header : others) append(words, {"-include", header});
  }
  return words;
}

// Two arguments of one call both read input. GCC works them out from the right, and clang from the
// left.
bool reads_in_arguments(TokenSpan tokens) {
  std::set<std::string_view> readers{"scanf",   "cin",   "getchar", "getchar_unlocked",
                                     "getline", "fgets", "strtok",  "fread"};
  const auto reads = [&](TokenSpan code) {
    return std::any_of(code.begin(), code.end(),
                       [&](auto token) { return readers.contains(token); });
  };
  for (const auto& [name, body] : functions_in(tokens)) {
    if (reads(body)) readers.insert(name);
  }
  for (; tokens.size() > 1; tokens = tokens.subspan(1)) {
    if (!is_word(tokens[0]) || tokens[1] != "(" || starts_with_any(tokens, {"for", "while", "if"}))
      continue;
    const std::vector<TokenSpan> arguments = arguments_of(tokens.subspan(1));
    if (std::count_if(arguments.begin(), arguments.end(), reads) > 1) return true;
  }
  return false;
}

// What GCC or Linux would have accepted.
void require_no_gap(std::string_view errors, bool is_cpp, Style judges) {
  const std::string_view header = text::between(errors, "error: '", "' file not found");
  for (const char* known : {"bits/", "ext/", "sys/", "tr1/", "linux/", "immintrin.h", "pthread.h",
                            "x86intrin.h", "omp.h", "malloc.h", "memory.h"}) {
    if (header.starts_with(known) && !header.starts_with("bits/stdc")) fail_as_lacking(header);
  }
  Phrases gaps{"function signature mismatch", "unknown target CPU"};
  if (is_cpp && judges == Style::program)
    gaps.emplace_back("variable-sized object may not be initialized");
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
        includes_any(included_, {"bits/stdc++.h", "testlib.h"}) || !dialect.prelude.empty();
    if (dialect.flags[0] == "-std=gnu++17" && has_all_headers)
      append(words, {"-include-pch", "/pack/all.pch", "-Xclang", "-fno-validate-pch"});
    if (!is_c && !has_all_headers && dialect.flags[0] == "-std=gnu++17")
      append(words, headers_brought_along(included_));
    // In a third of the time. Nobody looks for the line at which one of these fails.
    if (submission_.role == Role::tool) append(words, {"-Oz", "-g0", "-fno-sanitize=all"});
    if (lens == check::Lens::bare_zeroed) words.emplace_back("-O0");
    // Not in the plain build: its larger frames would keep a memo from fitting the browser's stack.
    if (lens == check::Lens::zeroed || has_shadow) {
      append(words, {"-ftrivial-auto-var-init=zero", "-fsanitize=local-bounds",
                     "-fno-sanitize-trap=local-bounds", "-fsanitize-recover=local-bounds"});
    }
    if (has_shadow) words.push_back("@" + workspace_.put_harness("clang_shadow.flags"));
    // The shadow lies below the stack, and needs less room than it.
    const std::int64_t stack = stack_bytes * (has_shadow ? 2 : 1);
    append(words,
           {"-Wl,--export=__global_base,--stack-first,-z,stack-size=" + std::to_string(stack),
            "-Wl,--max-memory=" +
                std::to_string(stack + submission_.memory_limit / (has_short_types_ ? 2 : 1))});
    return words;
  }

  // Most of testlib.h is never called. In a namespace with no name, that part is not compiled.
  std::string text_of(const Companion& header) override {
    if (!header.path.ends_with("testlib.h")) return header.text;
    return "#pragma once\n#include <bits/stdc++.h>\n#include <fcntl.h>\n#include <stdarg.h>\n"
           "#include <unistd.h>\nnamespace {\n#line 1\n" +
           header.text + "\n}\n";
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
    is_unsequenced_ = text::contains(run.errors, "[-Wunsequenced]");
    narrows_ = text::contains_any(
        run.errors,
        {"to 'long' changes value", "to 'long' is undefined", "to 'const long' changes value",
         "(aka 'long') changes value", "(aka 'long') is undefined", "shift count >= width"});
    return Executable{.command = {workspace_.path(name)}, .too_large = too_large};
  }

  void review(Build& build) override {
    const bool is_cpp = recipe_.extension == ".cpp";
    // That comes of calling a function undeclared, which GCC allows.
    if (build.mend && text::contains(build.errors, "signature mismatch")) {
      build.errors.clear();
      build.mend.reset();
    }
    if (!build.mend) require_no_gap(build.errors, is_cpp, submission_.judges_style);
    const std::vector all{Verdict::AC,  Verdict::WA, Verdict::TLE,
                          Verdict::MLE, Verdict::RE, Verdict::OLE};
    const auto doubt = [&](const std::vector<Verdict>& verdicts, const char* id, Rank rank) {
      build.caveats.push_back({verdicts, Message(id), 0, rank});
    };
    // Which headers bring others along is each library's own affair.
    if (build.mend && !text::contains(recipe_.dialects[build.dialect].prelude, "using namespace"))
      doubt({Verdict::CE}, "unjudged.headers", Rank::host);
    if (const auto lack = missing_header(tokens_, included_);
        lack && is_cpp && build.errors.empty() && submission_.role == Role::solution)
      build.caveats.push_back({all, *lack, 0, Rank::host});
    if (submission_.judges_style == Style::program &&
        (is_unsequenced_ || reads_in_arguments(tokens_)))
      doubt(all, "unjudged.argument-order", Rank::host);
    if (narrows_)
      doubt({Verdict::WA, Verdict::RE, Verdict::TLE}, "unjudged.short-long", Rank::caveat);
    if (has_short_types_) {
      doubt({Verdict::WA}, "unjudged.short-long", Rank::caveat);
      doubt({Verdict::MLE}, "unjudged.long-memory", Rank::caveat);  // it was given half the limit
    }
    if (has_any(tokens_, {"catch ("})) doubt({Verdict::RE}, "unjudged.no-exceptions", Rank::caveat);
  }

 private:
  // By the linker's trace, in the object that it made of the solution.
  static bool defines(const ToolRun& run, const std::string& symbol) {
    const std::string trace = run.output + run.errors;
    return text::contains(trace, ".o: definition of " + symbol);
  }

  // testlib.h is written for any size of `long`.
  const std::string source_ =
      submission_.role == Role::tool ? std::string(submission_.source) : submission_.whole();
  const Tokens tokens_ = tokens_of(source_);
  const Headers included_ = headers_in(tokens_);
  const bool has_short_types_ = has_short_types(tokens_);
  bool narrows_ = false;
  bool is_unsequenced_ = false;
};

}  // namespace

std::unique_ptr<Compiler> clang(const Submission& submission, Workspace& workspace,
                                const Recipe& recipe) {
  return std::make_unique<Clang>(submission, workspace, recipe);
}

}  // namespace cardgame::languages::c_family
