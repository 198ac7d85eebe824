#include "languages/c_family/gcc.hpp"

#include <elf.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "languages/harness.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::gcc {
namespace {

using text::contains;
using text::contains_any;

// The memory that an executable claims as it starts, global arrays included.
std::int64_t static_size(std::string start) {
  start.resize(4096);
  Elf64_Ehdr header{};
  std::memcpy(&header, start.data(), sizeof header);
  std::uint64_t size = 0;
  for (std::size_t index = 0; index < header.e_phnum && header.e_ident[EI_CLASS] == ELFCLASS64;
       ++index) {
    Elf64_Phdr segment{};
    const std::size_t offset = header.e_phoff + index * sizeof segment;
    if (offset > start.size() - sizeof segment) break;
    std::memcpy(&segment, &start[offset], sizeof segment);
    if (segment.p_type == PT_LOAD) size += segment.p_memsz;
  }
  return static_cast<std::int64_t>(size);
}

std::vector<std::string_view> error_lines(std::string_view messages) {
  std::vector<std::string_view> lines;
  while (!messages.empty()) {
    const std::string_view line = text::take_line(messages);
    if (contains_any(line, {"error: ", "undefined reference"})) lines.push_back(line);
  }
  return lines;
}

// No dialect supplies punctuation.
bool is_typo(std::string_view error) {
  return contains_any(error, {"expected ‘;’", "expected ‘,’ or ‘;’", "at end of input", "stray ‘",
                              "missing terminating"});
}

class Builder {
 public:
  Builder(const Submission& submission, Workspace& workspace, const Recipe& recipe)
      : submission_(submission),
        workspace_(workspace),
        recipe_(recipe),
        build_{workspace.put("solution" + recipe.extension, submission.source)} {}

  Build build() {
    // A file without the word cannot have the function. That spares most files a second compile.
    const bool may_be_function = contains(submission_.source, "solution");
    const Style first =
        may_be_function && !contains(submission_.source, "main") ? Style::function : Style::program;
    const Dialect* dialect = find_dialect(first);
    if (dialect != nullptr && first == Style::program && may_be_function)
      compile(Style::function, *dialect);
    if (dialect != nullptr && dialect->note) build_.notes.push_back(*dialect->note);
    return build_;
  }

  std::optional<Executable> rebuild(const Build& plain, Style style, check::Lens lens) {
    const bool bounds = lens == check::Lens::bounds;
    const std::string output = workspace_.path("lens" + std::to_string(static_cast<int>(lens)));
    links_statically_ = links_statically_ && !bounds;
    Arguments words = command(style, recipe_.dialects[plain.dialect], output);
    // Not a PIE, because some kernels place one where GCC 12's sanitizer cannot.
    const Arguments more = bounds
                               ? Arguments{"-O0",
                                           "-g1",
                                           "-no-pie",
                                           "-D_GLIBCXX_ASSERTIONS",
                                           "-fno-sanitize-recover=all",
                                           "-fsanitize=address,bounds,null,integer-divide-by-zero"}
                               : Arguments{"-O1", lens == check::Lens::zeroed_locals
                                                      ? "-ftrivial-auto-var-init=zero"
                                                      : "-ftrivial-auto-var-init=pattern"};
    words.insert(words.end(), more.begin(), more.end());
    if (!workspace_.run(words).succeeded) return std::nullopt;
    return Executable{
        {"/usr/bin/env", "ASAN_OPTIONS=handle_abort=1:detect_leaks=0:print_legend=0", output}};
  }

 private:
  // The first in which the user's text compiles. Null, with the errors kept, if there is none.
  const Dialect* find_dialect(Style style) {
    std::string first_error;
    for (const Dialect& dialect : recipe_.dialects) {
      if (dialect.may_mend != nullptr && !dialect.may_mend(first_error)) continue;
      const std::string messages = compile(style, dialect);
      if (messages.empty()) {
        build_.errors.clear();
        build_.dialect = &dialect - recipe_.dialects.data();
        return &dialect;
      }
      if (!build_.errors.empty() && contains(messages, "unrecognized command")) continue;
      // Errors that a dialect has mended would only hide the real one.
      const auto errors = error_lines(messages);
      if (build_.errors.empty() || errors.size() < error_lines(build_.errors).size()) {
        build_.errors = messages;
      }
      if (first_error.empty() && !errors.empty()) first_error = errors[0];
      if (is_typo(first_error)) break;
    }
    return nullptr;
  }

  // Adds the executable if there is one. Gives the errors of the user's own text, if it has any.
  std::string compile(Style style, const Dialect& dialect) {
    const bool function = style == Style::function;
    const std::string name = function ? "function" : "program";
    const ToolRun run = workspace_.run(command(style, dialect, workspace_.path(name)));
    const bool overflows =
        contains_any(run.errors, {"relocation truncated", "relocation overflow"});
    if (run.succeeded || overflows) {
      build_.warnings = warnings_in(run.errors, build_.file_name);
      (function ? build_.function : build_.program) =
          Executable{.command = {workspace_.path(name)},
                     .too_large = overflows || static_size(workspace_.first_page(name)) >
                                                   submission_.memory_limit,
                     .frame_too_large = contains(run.errors, "-Wframe-larger-than")};
      return "";
    }
    const auto errors = error_lines(run.errors);
    const auto only_lacks_entry = [](std::string_view error) {
      return contains_any(error, {"reference to `main'", "reference to `solution'", "ld returned",
                                  "cardgame_call.", "<command-line>"});
    };
    const bool compiles = !errors.empty() &&
                          std::all_of(errors.begin(), errors.end(), only_lacks_entry) &&
                          errors.size() > (contains(run.errors, "ld returned") ? 1 : 0);
    return compiles ? "" : run.errors + "\n";
  }

  Arguments command(Style style, const Dialect& dialect, const std::string& output) {
    const std::string& compiler = submission_.tools.program;
    Arguments words{compiler,
                    "-O2",
                    "-pipe",
                    "-DONLINE_JUDGE",
                    "-DBOJ",
                    "-fmax-errors=5",
                    "-Wreturn-type",
                    "-Wuninitialized",
                    "-Wno-maybe-uninitialized",
                    "-Wframe-larger-than=" + std::to_string(submission_.memory_limit),
                    "-o",
                    output,
                    "-include",
                    workspace_.put("cardgame_prelude.h", dialect.prelude)};
    words.insert(words.end(), dialect.flags.begin(), dialect.flags.end());
    if (links_statically_) words.emplace_back("-static");
    if (style == Style::function) {
      // --wrap leaves a leftover main() as it is; renaming one with no return would crash it.
      words.insert(
          words.end(),
          {"-DCARDGAME_SOLUTION=\"" + build_.file_name + "\"",
           "-DCARDGAME_ARGUMENTS=" + call_arguments(submission_.shape, recipe_.lists_have_lengths),
           "-Wl,--wrap=main", workspace_.put_harness("cardgame_call" + recipe_.extension)});
    } else {
      words.push_back(build_.file_name);
    }
    words.insert(words.end(), {harness_object(style), "-Wl,--wrap=malloc,--wrap=calloc", "-lm"});
    return words;
  }

  std::string harness_object(Style style) {
    std::string object = workspace_.path("harness.o");
    if (std::exchange(harness_style_, style) == style) return object;
    workspace_.run({submission_.tools.program, "-x", "c", "-c", "-O1", "-o", object,
                    style == Style::function ? "-DCARDGAME_FUNCTION" : "-UCARDGAME_FUNCTION",
                    workspace_.put_harness("harness.c")});
    return object;
  }

  const Submission& submission_;
  Workspace& workspace_;
  const Recipe& recipe_;
  Build build_;
  std::optional<Style> harness_style_;
  // A static program starts in under half the time.
  bool links_statically_ =
      workspace_.run({submission_.tools.program, "-print-file-name=" + recipe_.static_library})
          .output.starts_with('/');
};

}  // namespace

std::string call_arguments(const Shape& shape, bool with_lengths) {
  std::vector<std::string> arguments;
  for (std::size_t field = 0; field < shape.fields.size(); ++field) {
    const char* list =
        with_lengths ? "cardgame_field({0}),cardgame_length({0})" : "cardgame_list({})";
    arguments.push_back(fmt::format(
        fmt::runtime(shape.fields[field].is_list ? list : "*cardgame_field({})"), field));
  }
  return text::joined(arguments, ",");
}

bool lacks_a_name(std::string_view error) {
  return contains_any(error, {"not declared", "not been declared", "undeclared", "does not name a",
                              "is not a member", "has no member", "incomplete type",
                              "unknown type name", "implicit declaration", "-std=c++2"});
}

Build build(const Submission& submission, Workspace& workspace, const Recipe& recipe) {
  return Builder(submission, workspace, recipe).build();
}

std::optional<Executable> rebuild(const Submission& submission, Workspace& workspace,
                                  const Recipe& recipe, const Build& plain, Style style,
                                  check::Lens lens) {
  return Builder(submission, workspace, recipe).rebuild(plain, style, lens);
}

CrashSigns crash_signs() {
  return {.out_of_memory = {"std::bad_alloc", "memory allocation of"},
          .out_of_bounds = {"-buffer-overflow", "-buffer-underflow", "out of bounds for type",
                            "__n < this->size()", "__pos <= size()", "'!this->empty()'"},
          .harness_lines = {"cardgame_call."}};
}

}  // namespace cardgame::languages::gcc
