#include "check/own_files.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::check {
namespace {

// Folders are left out, since the source may spell them with escapes or put them together.
std::optional<std::size_t> line_that_names(std::string_view source, std::string_view file) {
  const std::string_view name = file.substr(file.find_last_of("/\\") + 1);
  for (std::size_t number = 1; !source.empty(); ++number) {
    const std::string_view line = text::trim(text::take_line(source));
    const bool is_comment =
        line.starts_with("//") || (line.starts_with('#') && !line.starts_with("#define"));
    if (!is_comment && text::contains(line, name)) return number;
  }
  return std::nullopt;
}

}  // namespace

bool find_own_file(const Subject& subject, Report& report) {
  const Run& run = *report.counterexample;
  const bool is_program = subject.style == Style::program;
  // One that looks for a file, and then reads the standard input, has another fault.
  const bool is_missing =
      !run.missing_file.empty() && (is_program ? !run.read_input : run.line.has_value());
  const bool is_written =
      is_program && !run.failure && run.answer.empty() && !run.written_file.empty();
  if (!is_missing && !is_written) return false;
  const std::string& file = is_missing ? run.missing_file : run.written_file;
  report.mistakes = {"opens-a-file"};
  report.evidence = {text::error(is_missing ? "evidence.missing-file" : "evidence.written-file",
                                 text::printable(file, 200))};
  if (!report.line) report.line = line_that_names(subject.source, file);
  return true;
}

void warn_of_input_file(const Subject& subject, Report& report) {
  const std::optional<std::size_t> line = line_that_names(subject.source, input_file);
  if (!line || !report.examples[0] || subject.style != Style::program) return;
  std::optional<Trial> without = subject.plain.through(Lens::no_input_file);
  if (!without) return;
  const Run run = without->run_briefly(Stage::inspecting, without->game.dealer.examples()[0]);
  if (fails(run)) report.notes.push_back(text::error("note.input-file", run.line.value_or(*line)));
}

}  // namespace cardgame::check
