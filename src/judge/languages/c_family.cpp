// C and C++. A file that does not compile for want of a header is tried again with more help.
#include <elf.h>

#include <cstring>

#include "judge/languages/language.hpp"
#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

struct Attempt {
  const char* standard;
  std::string_view prelude;
  const char* note;
};

bool lacks_a_name(const std::string& messages) {
  return text::contains_any(
      messages, {"not declared", "not been declared", "undeclared", "does not name a",
                 "is not a member", "has no member", "incomplete type", "unknown type name",
                 "implicit declaration", "-std=c++20"});
}

// The memory that an executable claims as it starts, global arrays included.
std::uint64_t static_size(const fs::path& executable) {
  std::string start(4096, '\0');
  open_source(executable)(start);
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
  return size;
}

std::string call_arguments(const Shape& shape, bool with_lengths) {
  std::string arguments;
  for (std::size_t field = 0; field < shape.fields.size(); ++field) {
    const std::string index = "(" + std::to_string(field) + ")";
    if (field > 0) arguments += ',';
    if (!shape.fields[field].is_list) {
      arguments += "*cardgame_field" + index;
    } else if (with_lengths) {
      arguments.append("cardgame_field").append(index).append(",cardgame_length").append(index);
    } else {
      arguments += "cardgame_list" + index;
    }
  }
  return arguments;
}

// A static program starts in under half the time, but not every system has the libraries.
bool links_statically(const Workshop& shop, const std::string& library) {
  return shop.compile({shop.tools[0], "-print-file-name=" + library}).output.starts_with('/');
}

Build build(const Workshop& shop, const std::string& extension,
            const std::vector<Attempt>& attempts) {
  const bool plain_c = extension == ".c";
  const bool function = shop.style == Style::function;
  const std::string name = function ? "function" : "program";
  Build result{.command = {}, .file_name = shop.put("solution" + extension, shop.source)};
  Arguments command{shop.tools[0],
                    "-O2",
                    "-pipe",
                    "-DONLINE_JUDGE",
                    "-fmax-errors=5",
                    "-Wframe-larger-than=" + std::to_string(shop.memory_limit),
                    "-o",
                    shop.box.inside(name)};
  if (links_statically(shop, plain_c ? "libc.a" : "libstdc++.a")) command.emplace_back("-static");
  if (function) {
    // --wrap leaves a leftover main() as it is; renaming one with no return would crash it.
    command.insert(
        command.end(),
        {"-DCARDGAME_SOLUTION=\"" + result.file_name + "\"",
         "-DCARDGAME_ARGUMENTS=" + call_arguments(shop.shape, plain_c), "-Wl,--wrap=main",
         shop.put("harness_call" + extension, harness_file("call" + extension))});
  } else {
    command.push_back(result.file_name);
  }
  const std::string harness = shop.box.inside("harness.o");
  result.messages = shop.compile({shop.tools[0], "-x", "c", "-c", "-O1", "-o", harness,
                                  function ? "-DCARDGAME_FUNCTION" : "-UCARDGAME_FUNCTION",
                                  shop.put("harness.c", harness_file("harness.c"))})
                        .errors;
  command.insert(command.end(), {harness, "-Wl,--wrap=malloc,--wrap=calloc", "-lm"});

  for (const Attempt& attempt : attempts) {
    Arguments full = command;
    full.insert(full.end(), {attempt.standard, "-include", shop.put("prelude.h", attempt.prelude)});
    const Outcome outcome = shop.compile(full);
    const bool overflows =
        text::contains_any(outcome.errors, {"relocation truncated", "relocation overflow"});
    if (outcome.succeeded() || overflows) {
      result.command = {shop.box.inside(name)};
      result.too_large = overflows || static_size(shop.box.outside(name)) >
                                          static_cast<std::uint64_t>(shop.memory_limit);
      result.frame_too_large = text::contains_any(outcome.errors, {"-Wframe-larger-than"});
      if (attempt.note != nullptr) result.notes.emplace_back(attempt.note);
      break;
    }
    // Errors that the help has mended would only hide the real one.
    const bool lacks = lacks_a_name(outcome.errors);
    if (result.messages.empty() || outcome.errors.size() < result.messages.size()) {
      result.messages = outcome.errors;
    }
    if (!lacks) break;
  }
  return result;
}

}  // namespace

Build build_c(const Workshop& shop) {
  constexpr std::string_view headers =
      "#include <limits.h>\n#include <math.h>\n#include <stdbool.h>\n#include <stdint.h>\n"
      "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
  return build(shop, ".c",
               {{"-std=gnu11", "", nullptr}, {"-std=gnu11", headers, "note.c-headers"}});
}

Build build_cpp(const Workshop& shop) {
  constexpr std::string_view with_namespace = "#include <bits/stdc++.h>\nusing namespace std;\n";
  constexpr std::string_view headers = with_namespace.substr(0, with_namespace.find("using"));
  return build(shop, ".cpp",
               {{"-std=gnu++17", "", nullptr},
                {"-std=gnu++17", headers, "note.headers"},
                {"-std=gnu++17", with_namespace, "note.namespace"},
                {"-std=gnu++20", headers, "note.cpp20"}});
}

}  // namespace cardgame::judge
