#include "languages/diagnostics.hpp"
#include "languages/novelties.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::python {
namespace {

// The interpreter behind a version manager's shim starts ten times as fast. The folders are those
// of an active venv and of `pip install --user`.
constexpr const char* locating =
    "import sys; print(sys.executable, *(p for p in sys.path if p.endswith('-packages')), "
    "sep='\\n')";

std::vector<Novelty> novelties() {
  return {{"match", {3, 10}, "invalid syntax", {"\n    match "}},
          {"f\"{a[\"b\"]}\"", {3, 12}, "f-string: unmatched '['", {"\"]}", "']}"}},
          {"f\"{f(\"b\")}\"", {3, 12}, "f-string: unmatched '('", {"\")}", "')}"}},
          {"f\"{\" \".join()}\"", {3, 12}, "f-string: expecting '}'", {"\".join(", "'.join("}},
          {"def f[T]", {3, 12}, "    def ", {"[T]("}},
          {"class C[T]", {3, 12}, "    class ", {"[T]:"}}};
}

// "a.b" needs a and a/b. In "..a", each dot after the first goes up.
std::string add_module(std::string_view dotted, std::string path, Outline& outline) {
  for (; dotted.starts_with('.'); dotted.remove_prefix(1)) path += path.empty() ? "./" : "../";
  while (!dotted.empty()) {
    const std::string_view name = dotted.substr(0, dotted.find('.'));
    outline.includes.push_back(path.append(name));
    path += '/';
    dotted.remove_prefix(std::min(name.size() + 1, dotted.size()));
  }
  return path;
}

// What is taken from a package may be a module too: `from game import rules`.
void add_imports(std::string_view statement, Outline& outline) {
  if (!statement.starts_with("import ") && !statement.starts_with("from ")) return;
  std::string package;
  for (std::string_view last; !statement.empty();) {
    const std::string_view word = statement.substr(0, statement.find_first_of(" \t\r\n\\,()"));
    statement.remove_prefix(std::min(word.size() + 1, statement.size()));
    if (word.empty()) continue;
    if (last == "from") {
      package = add_module(word, "", outline);
    } else if (word != "from" && word != "import" && word != "as" && last != "as") {
      add_module(word, package, outline);
    }
    last = word;
  }
}

Outline outline(std::string_view /*file_name*/, std::string_view text) {
  Outline found{text::contains_any(text, {"solution", "input", "stdin", "open(", "__main__"})};
  found.widens_its_path = text::contains(text, "sys.path");
  std::string statement;
  int depth = 0;
  while (!text.empty()) {
    const std::string_view line = text::take_line(text);
    for (const char sign : std::string(line.substr(0, line.find('#'))) + "\n") {
      depth = std::max(0, depth + (sign == '(' ? 1 : sign == ')' ? -1 : 0));
      const bool goes_on =
          statement.ends_with('\\') || (statement.starts_with("from ") && depth > 0);
      if (sign == ';' || sign == ':' || (sign == '\n' && !goes_on)) {
        add_imports(statement, found);
        statement.clear();
        depth = 0;
      } else if (!statement.empty() || (sign != ' ' && sign != '\t')) {
        statement += sign;
      }
    }
  }
  return found;
}

// They are UTF-8 by now, whatever a coding comment says. Python heeds it in the first two lines.
Companions without_coding(Companions companions) {
  for (Companion& one : companions.files) {
    std::string_view rest = one.text;
    for (int count = 0; count < 2; ++count) {
      const std::string_view line = text::take_line(rest);
      if (text::trim(line).starts_with('#') && text::contains(line, "coding"))
        one.text[line.data() - one.text.data() + line.find("coding")] = 'C';
    }
  }
  return companions;
}

// compile.py prints a line for each: "shared-rows 7".
std::vector<check::Remark> remarks_in(std::string_view told) {
  using Kind = check::Remark::Kind;
  const std::map<std::string_view, Kind> kinds{{"no-return", Kind::no_return},
                                               {"shared-rows", Kind::shared_rows},
                                               {"recursion", Kind::recursion}};
  std::vector<check::Remark> remarks;
  while (!told.empty() && remarks.size() < most_remarks) {
    const std::string line(text::take_line(told));
    if (const auto kind = kinds.find(line.substr(0, line.find(' '))); kind != kinds.end())
      remarks.push_back({kind->second, std::strtoul(&line[kind->first.size()], nullptr, 10)});
  }
  return remarks;
}

Build build(const Submission& submission, Workspace& workspace) {
  const Installation& tools = submission.tools;
  workspace.put_beside(without_coding(submission.companions),
                       {"harness.py", "compile.py", "show.py", "resident.py"});
  Build result{workspace.put(submission.stem() + ".py", submission.source)};
  const std::string harness = workspace.put_harness("harness.py");
  const ToolRun run = workspace.run(
      {tools.real_program, "-BS", workspace.put_harness("compile.py"), result.file_name});
  if (!run.succeeded) {
    result.errors = run.errors + "\n";
    require_no_novelty(novelties(), {{tools.real_program, "--version"}, "Python "}, result,
                       submission, workspace);
    return result;
  }

  result.remarks = remarks_in(run.output);
  const std::string viewer = workspace.put_harness("show.py");
  const std::string resident = workspace.put_harness("resident.py");
  // Site packages can cost several times the interpreter's start, so they load only when needed.
  const bool needs_site = run.output.starts_with("site");
  const Arguments start{tools.real_program, needs_site ? "-Bs" : "-BS"};
  const auto executable = [&](const char* style, const Arguments& scripts) {
    Executable made{.command = joined({start, scripts}),
                    .warm_command = joined({start, {resident, style, result.file_name}}),
                    .showing_command = joined({start, {"-u", viewer, style, result.file_name}})};
    if (needs_site) made.environment["PYTHONPATH"] = text::joined(tools.folders, ":");
    return made;
  };
  result.program = executable("program", {result.file_name + "c"});
  result.function = executable("function", {harness, result.file_name});
  return result;
}

Arguments instrumenter(const Submission& submission, Workspace& workspace, const Build& plain) {
  return {submission.tools.real_program, "-BS", workspace.put_harness("instrument.py"),
          plain.file_name, workspace.put_harness("tracer.py")};
}

}  // namespace

Toolchain toolchain() {
  return {.name = "Python",
          .extensions = {".py"},
          .program = "python3",
          .package = "python3",
          .locating = {"-c", locating},
          .allowance = {.time_factor = 3,
                        .extra_seconds = 2,
                        .memory_factor = 2,
                        .extra_megabytes = 32},
          .slowness = {1.4, 3},
          .confirming_deals = 140,
          .needs_no_main = true,
          .signs = {.out_of_memory = {"MemoryError"},
                    .stack_overflow = {"RecursionError"},
                    .missing_package = {"ModuleNotFoundError: No module named '"},
                    .missing_file = {{"No such file or directory: '", "'"}},
                    .innermost_frame_is_last = true},
          .empty_program = "",
          .outline = outline,
          .build = build,
          .instrumenter = instrumenter};
}

}  // namespace cardgame::languages::python
