#include <fmt/format.h>

#include <algorithm>

#include "languages/c_family/compiler.hpp"
#include "languages/diagnostics.hpp"
#include "languages/tokens.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::c_family {
namespace {

using check::Lens;
using text::contains;
using text::contains_any;

std::vector<std::string_view> error_lines(std::string_view messages) {
  std::vector<std::string_view> lines;
  while (!messages.empty()) {
    const std::string_view line = text::take_line(messages);
    if (contains_any(line, {"error: ", "undefined reference"}) &&
        !contains_any(line, {"ld returned", "linker command failed"})) {
      lines.push_back(line);
    }
  }
  return lines;
}

// No dialect supplies punctuation.
bool is_typo(std::string_view error) {
  return contains_any(
      error, {"expected ‘;’", "expected ‘,’ or ‘;’", "at end of input", "stray ‘", "expected ';'",
              "expected '}'", "unexpected character", "missing terminating"});
}

bool is_of_the_call(std::string_view error) {
  return contains_any(error, {"cardgame_call.", "cardgame_typed_call.", "<command-line>"}) &&
         !contains(error, "undefined reference");  // the solution is compiled under that name too
}

bool only_lacks_entry(std::string_view error) {
  return contains_any(error, {"reference to `main'", "reference to `solution'"}) ||
         error.ends_with("symbol: main") || error.ends_with("symbol: solution");
}

// In the terms of cardgame_typed_call.cpp.
std::string shape_of(Type type) {
  constexpr std::array kinds{"integer", "integer", "real", "boolean", "text"};
  if (type.depth > 0) return "cardgame_list<" + shape_of({type.kind, type.depth - 1}) + " >";
  return std::string("cardgame_") + kinds[static_cast<std::size_t>(type.kind)];
}

// What the harness passes to `solution`.
std::string call_arguments(const Signature& signature, bool with_lengths) {
  std::vector<std::string> arguments;
  for (const auto& [name, type] : signature.parameters) {
    const char* form = signature.result  ? "cardgame_argument<{1},{0}>()"
                       : type.depth == 0 ? "*cardgame_field({0})"
                       : with_lengths    ? "cardgame_field({0}),cardgame_length({0})"
                                         : "cardgame_list({0})";
    arguments.push_back(fmt::format(fmt::runtime(form), arguments.size(), shape_of(type)));
  }
  return text::joined(arguments, ",");
}

// Such as `int* p`, `int (*p)[9]` or `f(int a[])`. It only decides whether a build is worth its
// time.
bool may_have_pointers(std::string_view source) {
  std::string shapes;
  for (const std::string_view token : tokens_of(source)) {
    const bool is_type = contains(" int long short char bool auto ll ", fmt::format(" {} ", token));
    shapes += is_type ? 'T' : is_word(token) ? 'w' : token[0];
  }
  return contains_any(shapes,
                      {"T*", "T(*", "Tw[]", "(Tw[", "(wTw[", "],Tw[", "w,Tw[", "(w*w,", ",w*w)"});
}

std::string name_for(Style style, std::optional<Lens> lens) {
  return (style == Style::function ? "function" : "program") +
         (lens ? std::to_string(static_cast<int>(*lens)) : "");
}

class Builder {
 public:
  Builder(const Submission& submission, Workspace& workspace, const Recipe& recipe)
      : submission_(submission),
        workspace_(workspace),
        recipe_(recipe),
        compiler_((submission.host.lacks_gcc ? clang : gcc)(submission, workspace, recipe)),
        build_{workspace.path(submission.stem() + recipe.extension)} {}

  Build build() {
    const Signature& signature = submission_.signature;
    workspace_.put(submission_.stem() + recipe_.extension, submission_.source);
    if (const auto& original = submission_.original) {
      build_.errors = compile(original->style, recipe_.dialects[original->dialect]);
      return build_;
    }
    // A file without the word cannot have the function. That spares most files a second compile.
    const bool may_be_function = !signature.parameters.empty() && has_any(tokens_, {"solution"});
    const Style first = may_be_function && (signature.result || !has_any(tokens_, {"main"}))
                            ? Style::function
                            : Style::program;
    const Dialect* dialect = find_dialect(first);
    if (dialect != nullptr && first == Style::program && may_be_function)
      compile(Style::function, *dialect);
    if (dialect != nullptr && !dialect->prelude.empty()) {
      build_.mend = dialect->note;
      if (dialect->lack) build_.notes.push_back(*dialect->lack);
    } else if (dialect != nullptr && dialect->note) {
      build_.notes.push_back(*dialect->note);
    }
    compiler_->review(build_);
    build_.may_stray_unseen = submission_.host.lacks_gcc && may_have_pointers(submission_.whole());
    if (contains(build_.errors, "scanf_s")) build_.notes.emplace_back("note.scanf-s");
    if (contains(build_.errors, "variable-sized object"))
      build_.notes.emplace_back("note.sized-by-a-variable");
    return build_;
  }

  std::optional<Executable> rebuild(const Build& plain, Style style, Lens lens) {
    Executable executable = *(style == Style::function ? plain.function : plain.program);
    const Dialect& dialect = recipe_.dialects[plain.dialect];
    const bool is_clang = submission_.host.lacks_gcc;
    if (lens == Lens::screening) lens = screening();
    if (lens != Lens::screening)
      executable.environment["CARDGAME_FILL"] = lens == Lens::rubbish        ? "1"
                                                : lens == Lens::bare_rubbish ? "9999999"
                                                                             : "0";
    if (lens == Lens::rubbish) return executable;
    if (lens == Lens::bare_zeroed || lens == Lens::bare_rubbish) {
      // GCC's screening build is often there already. A browser's compile takes seconds, and needs
      // a reason.
      if (is_clang &&
          !contains(workspace_.run(command(style, dialect, std::nullopt)).errors, "uninitialized"))
        return std::nullopt;
      lens = is_clang ? Lens::bare_zeroed : Lens::screening;
    } else if (is_clang && lens != Lens::zeroed) {
      // There every build notes its strays, but for the heap's and those through a pointer.
      executable.environment["CARDGAME_FENCE"] = "1";
      const bool has_pointers = plain.may_stray_unseen;
      if (lens == Lens::screening && !has_pointers) return executable;
      lens = has_pointers ? Lens::bounds : Lens::zeroed;
    }
    const Arguments words = command(style, dialect, lens);
    if (words.empty() || !workspace_.run(words).succeeded) return std::nullopt;
    executable.command = {workspace_.path(name_for(style, lens))};
    executable.environment["ASAN_OPTIONS"] =
        "handle_abort=1:detect_leaks=0:print_legend=0:malloc_fill_byte=0:"
        "max_malloc_fill_size=100000000";
    return executable;
  }

 private:
  // GCC's quick checks do not see the heap. The sanitizer's do, and take longer to build.
  [[nodiscard]] Lens screening() const {
    const bool manages_memory =
        has_any(tokens_, {"malloc", "calloc", "realloc", "new", "free", "delete", "erase"});
    return manages_memory && !submission_.host.lacks_gcc ? Lens::bounds : Lens::screening;
  }

  // Then it would add nothing, and each compile takes seconds.
  [[nodiscard]] bool has_prelude_of(const Dialect& dialect) const {
    const Tokens prelude = tokens_of(dialect.prelude);
    if (prelude.empty() || prelude.size() > tokens_.size()) return false;
    // What follows an #include on its line is dropped.
    const std::size_t lines = line_of(tokens_[prelude.size() - 1], submission_.source) -
                              line_of(tokens_[0], submission_.source) + 1;
    return lines >= line_of(prelude.back(), dialect.prelude) &&
           std::equal(prelude.begin(), prelude.end(), tokens_.begin());
  }

  // The first in which the user's text compiles. Null if there is none. Errors are kept unless it
  // compiles as it stands.
  const Dialect* find_dialect(Style style) {
    std::string first_error;
    for (const Dialect& dialect : recipe_.dialects) {
      if (dialect.may_mend != nullptr && !dialect.may_mend(first_error)) continue;
      if (has_prelude_of(dialect)) continue;
      const std::string messages = compile(style, dialect);
      if (messages.empty()) {
        if (dialect.prelude.empty()) build_.errors.clear();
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
    const bool is_usual = &dialect == recipe_.dialects.data() && submission_.role == Role::solution;
    const ToolRun run =
        workspace_.run(command(style, dialect, std::nullopt),
                       is_usual ? command(style, dialect, screening()) : Arguments());
    if (const auto executable = compiler_->made_by(run, style, name_for(style, std::nullopt))) {
      build_.remarks = warnings_in(run.errors, build_.file_name);
      (style == Style::function ? build_.function : build_.program) = executable;
      return "";
    }
    const auto errors = error_lines(run.errors);
    // The call is at fault, unless a missing brace has taken it into the solution.
    if (style == Style::function && !errors.empty() && is_of_the_call(errors[0]))
      return compile(Style::program, dialect);
    const bool compiles =
        run.succeeded ||
        (!errors.empty() && std::all_of(errors.begin(), errors.end(), only_lacks_entry));
    return compiles ? "" : run.errors + "\n";
  }

  // Any of their folders may be on a project's include path, and the source's own comes first.
  Arguments companions() {
    const Companions& companions = submission_.companions;
    if (companions.files.empty()) return {};
    const std::string own_folder = companions_folder + companions.folder;
    workspace_.put(own_folder + "cardgame", "");  // "../x.h" goes through it
    Arguments words{"-iquote", workspace_.path(own_folder)};
    for (const Companion& one : companions.files) {
      if (one.bond != Bond::included) {
        const std::string name = one.path.substr(0, one.path.rfind('.')) + recipe_.extension;
        words.push_back(workspace_.put(companions_folder + name, one.text));
        continue;
      }
      const std::string path = companions_folder + one.path;
      workspace_.put(path, compiler_->text_of(one));
      for (auto end = path.find('/'); end != path.npos; end = path.find('/', end + 1)) {
        const std::string folder = workspace_.path(path.substr(0, end));
        append(words, {"-iquote", folder, "-idirafter", folder});
      }
    }
    return words;
  }

  // Empty if the compiler has no such lens.
  Arguments command(Style style, const Dialect& dialect, std::optional<Lens> lens) {
    const std::optional<Arguments> flags = compiler_->flags(dialect, lens);
    if (!flags) return {};
    const std::string prelude = fmt::format("prelude{}.h", &dialect - recipe_.dialects.data());
    Arguments sources{build_.file_name};
    if (style == Style::function) {
      const std::optional<Type>& result = submission_.signature.result;
      sources = {"-DCARDGAME_RESULT=" + shape_of(result.value_or(Type())),
                 "-DCARDGAME_SOLUTION=\"" + build_.file_name + "\"",
                 "-DCARDGAME_ARGUMENTS=" +
                     call_arguments(submission_.signature, recipe_.lists_have_lengths),
                 workspace_.put_harness((result ? "cardgame_typed_call" : "cardgame_call") +
                                        recipe_.extension)};
    }
    return joined({{submission_.tools.program, "-DONLINE_JUDGE", "-DBOJ", "-Wreturn-type",
                    "-Wuninitialized", "-Wformat", "-o", workspace_.path(name_for(style, lens))},
                   dialect.flags,
                   *flags,
                   {"-include", workspace_.put(prelude, dialect.prelude)},
                   sources,
                   companions(),
                   compiler_->libraries(style),
                   {"-Wl,--wrap=malloc,--wrap=calloc,--wrap=fopen,--wrap=freopen", "-lm"}});
  }

  const Submission& submission_;
  Workspace& workspace_;
  const Recipe& recipe_;
  const Tokens tokens_ = tokens_of(submission_.source);
  const std::unique_ptr<Compiler> compiler_;
  Build build_;
};

}  // namespace

bool lacks_a_name(std::string_view error) {
  return contains_any(error,
                      {"not declared", "not been declared", "undeclared", "does not name a",
                       "is not a member", "has no member", "incomplete type", "unknown type name",
                       "implicit declaration", "-std=c++2", "no template named", "no member named",
                       "undefined template", "no type named", "signature mismatch"});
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
          .use_after_free = {"heap-use-after-free"},
          .missing_file = {{"cardgame: cannot open ", "\n"}},
          .harness_lines = {"cardgame_call.", "cardgame_typed_call."}};
}

}  // namespace cardgame::languages::c_family
