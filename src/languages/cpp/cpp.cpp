#include "languages/c_family/recipe.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::cpp {
namespace {

// An older standard has fewer names to clash with, and only one that the newer ones lack.
bool older_may_mend(std::string_view error) {
  return !c_family::lacks_a_name(error) ||
         text::contains_any(error, {"‘gets’", "'gets'", "random_shuffle"});
}

// Baekjoon offered C++98 to C++20. The last three mend code copied from a blog.
std::vector<c_family::Dialect> dialects() {
  constexpr std::string_view with_namespace = "#include <bits/stdc++.h>\nusing namespace std;\n";
  constexpr std::string_view headers = with_namespace.substr(0, with_namespace.find("using"));
  return {
      {.flags = {"-std=gnu++17"}},
      {.flags = {"-std=gnu++14"}, .note = Message("note.standard", 14), .may_mend = older_may_mend},
      {.flags = {"-std=gnu++20"}, .note = Message("note.standard", 20)},
      {.flags = {"-std=gnu++11"}, .note = Message("note.standard", 11), .may_mend = older_may_mend},
      {.flags = {"-std=gnu++98"}, .note = Message("note.standard", 98), .may_mend = older_may_mend},
      {.flags = {"-std=gnu++2b"}, .note = Message("note.standard", 23)},
      {.flags = {"-std=gnu++17"},
       .prelude = headers,
       .note = Message("mend.headers"),
       .may_mend = c_family::lacks_a_name},
      {.flags = {"-std=gnu++17"},
       .prelude = with_namespace,
       .note = Message("mend.namespace"),
       .may_mend = c_family::lacks_a_name,
       .lack = Message("note.namespace")},
      {.flags = {"-std=gnu++20"},
       .prelude = headers,
       .note = Message("mend.cpp20-headers"),
       .may_mend = c_family::lacks_a_name}};
}

std::vector<Novelty> novelties() {
  std::vector<Novelty> all{{"this auto", {14, 0}, "(this auto"},
                           {"ranges::to", {14, 0}, "‘to’ is not a member of", {"ranges::to"}}};
  const auto add = [&](const std::string& name, int since, const Arguments& errors) {
    for (const std::string& error : errors) all.push_back({name, {since, 0}, error});
  };
  for (const auto& [name, since] : std::map<std::string, int>{{"format", 13},
                                                              {"print", 14},
                                                              {"expected", 12},
                                                              {"generator", 14},
                                                              {"flat_map", 15},
                                                              {"flat_set", 15},
                                                              {"mdspan", 16}}) {
    add("<" + name + ">", since,
        {"error: " + name + ": No such file", "‘" + name + "’ is not a member of ‘std’"});
  }
  add("<print>", 14, {"‘println’ is not a member of ‘std’", "‘println’ was not declared"});
  for (const std::string view : {"zip", "enumerate", "adjacent", "pairwise", "chunk", "stride"})
    add("views::" + view, 13,
        {"‘" + view + "’ is not a member of ‘std::ranges::views’",
         "‘" + view + "’ is not a member of ‘std::views’"});
  return all;
}

c_family::Recipe recipe() {
  return {.extension = ".cpp",
          .static_library = "libstdc++.a",
          .dialects = dialects(),
          .lists_have_lengths = false,
          .novelties = novelties()};
}

}  // namespace

Toolchain toolchain() {
  return {.name = "C++",
          .extensions = {".cpp", ".cc", ".cxx", ".c++"},
          .other_parts = {".h", ".hpp", ".hh", ".hxx", ".inc", ".inl", ".tpp", ".c"},
          .program = "g++",
          .package = "g++",
          .slowness = {1, 6},
          .confirming_deals = 600,
          .signs = c_family::crash_signs(),
          .empty_program = "#include <new>\nint main() {}",
          .outline = c_family::outline,
          .build =
              [](const Submission& submission, Workspace& workspace) {
                return c_family::build(submission, workspace, recipe());
              },
          .rebuild =
              [](const Submission& submission, Workspace& workspace, const Build& plain,
                 Style style, check::Lens lens) {
                return c_family::rebuild(submission, workspace, recipe(), plain, style, lens);
              }};
}

}  // namespace cardgame::languages::cpp
