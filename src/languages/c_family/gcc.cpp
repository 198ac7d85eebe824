#include <elf.h>

#include <cstring>

#include "languages/c_family/compiler.hpp"
#include "languages/tokens.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::c_family {
namespace {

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

class Gcc : public Compiler {
 public:
  using Compiler::Compiler;

  std::optional<Arguments> flags(const Dialect& /*dialect*/,
                                 std::optional<check::Lens> lens) override {
    const Arguments usual{"-pipe", "-fmax-errors=5", "-Wno-maybe-uninitialized",
                          "-Wframe-larger-than=" + std::to_string(submission_.memory_limit)};
    if (lens == check::Lens::screening) {
      return joined({usual,
                     {"-O0", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=bounds",
                      "-fsanitize-undefined-trap-on-error", "-Wl,--wrap=main"}});
    }
    const Arguments zeroed{"-ftrivial-auto-var-init=zero"};
    if (lens == check::Lens::bounds || submission_.role == Role::audit) {
      // Not a PIE, because some kernels place one where GCC 12's sanitizer cannot.
      return joined(
          {usual,
           run({zeroed[0], "-E", "-x", "c", "/dev/null"}).succeeded ? zeroed : Arguments(),
           {"-O0", "-g1", "-no-pie", "-D_GLIBCXX_ASSERTIONS", "-fno-sanitize-recover=all",
            "-fsanitize=address,bounds,null,integer-divide-by-zero,signed-integer-overflow",
            "-fsanitize-recover=signed-integer-overflow"}});
    }
    // A static program starts in under half the time.
    const bool can_be_static =
        run({"-print-file-name=" + recipe_.static_library}).output.starts_with('/');
    return joined({usual, optimising(), lens ? zeroed : Arguments(),
                   can_be_static ? Arguments{"-static"} : Arguments()});
  }

  Arguments libraries(Style style) override {
    const bool function = style == Style::function;
    const std::string object = workspace_.path(function ? "function.o" : "program.o");
    run({"-x", "c", "-c", "-O1", "-o", object,
         function ? "-DCARDGAME_FUNCTION" : "-UCARDGAME_FUNCTION",
         workspace_.put_harness("harness.c")});
    // --wrap leaves a leftover main() as it is; renaming one with no return would crash it.
    return {object, function ? "-Wl,--wrap=fopen64,--wrap=main" : "-Wl,--wrap=fopen64"};
  }

  std::optional<Executable> made_by(const ToolRun& compiled, Style /*style*/,
                                    const std::string& name) override {
    const bool overflows =
        text::contains_any(compiled.errors, {"relocation truncated", "relocation overflow"});
    if (!compiled.succeeded && !overflows) return std::nullopt;
    return Executable{.command = {workspace_.path(name)},
                      .too_large = overflows || static_size(workspace_.first_page(name)) >
                                                    submission_.memory_limit,
                      .frame_too_large = text::contains(compiled.errors, "-Wframe-larger-than")};
  }

  void review(Build& build) override {
    require_no_novelty(recipe_.novelties, {{submission_.tools.program, "-dumpfullversion"}, ""},
                       build, submission_, workspace_);
    if (build.errors.empty() && submission_.judges_style == Style::function) refuse_as_clang(build);
  }

 private:
  // Most of testlib.h is never called. Dropping that first more than halves the compile.
  [[nodiscard]] Arguments optimising() const {
    const auto& parts = submission_.companions.files;
    const auto is_included = [](const Companion& one) { return one.bond == Bond::included; };
    if (submission_.role != Role::tool || !std::all_of(parts.begin(), parts.end(), is_included))
      return {"-O2"};
    return {"-O1", "-fwhole-program"};
  }

  // Programmers has clang, to which `int a[n] = {0}` is an error. Only GCC knows if n is a
  // constant.
  void refuse_as_clang(Build& build) {
    const Tokens tokens = tokens_of(submission_.source);
    std::string told;
    std::vector<std::string_view> warnings;
    for (TokenSpan rest = tokens; rest.size() > 3; rest = rest.subspan(1)) {
      if (!is_word(rest[0]) || rest[1] != "[" || rest[2] == "]") continue;
      TokenSpan value = rest.subspan(1);
      while (starts_with(value, "[")) value = after_brackets(value);
      const bool is_sized_by_number = !is_word(rest[2]) && value.data() == rest.data() + 4;
      if (starts_with(value, "=")) value = value.subspan(1);
      if (is_sized_by_number || !starts_with(value, "{") || starts_with(value, "{ }")) continue;
      if (told.empty()) {
        told = run({"-fsyntax-only", "-Wvla", build.file_name}).errors + "\n";
        for (std::string_view all = told; !all.empty();) {
          if (const auto line = text::take_line(all); line.ends_with("[-Wvla]"))
            warnings.push_back(line);
        }
      }
      const std::string place =
          build.file_name + ":" + std::to_string(line_of(rest[0], submission_.source)) + ":";
      const auto is_warned_of = [&](std::string_view line) {
        return line.starts_with(place) &&
               line.ends_with("‘" + std::string(rest[0]) + "’ is used [-Wvla]");
      };
      if (std::none_of(warnings.begin(), warnings.end(), is_warned_of)) continue;
      build.errors = place + " error: variable-sized object may not be initialized\n";
      build.mend = Message("mend.gcc");
      return;
    }
  }

  ToolRun run(const Arguments& words) {
    return workspace_.run(joined({{submission_.tools.program}, words}));
  }
};

}  // namespace

std::unique_ptr<Compiler> gcc(const Submission& submission, Workspace& workspace,
                              const Recipe& recipe) {
  return std::make_unique<Gcc>(submission, workspace, recipe);
}

}  // namespace cardgame::languages::c_family
