// A solution that still opens the file with which its author tested it.
#include "check/causes/detectors.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::check {
namespace {

// Folders are left out, since the source may spell them with escapes or put them together.
std::string_view without_folders(std::string_view file) {
  return file.substr(file.find_last_of("/\\") + 1);
}

std::optional<std::size_t> line_that_names(std::string_view source, std::string_view file) {
  for (std::size_t number = 1; !source.empty(); ++number) {
    const std::string_view line = text::trim(text::take_line(source));
    const bool is_comment =
        line.starts_with("//") || (line.starts_with('#') && !line.starts_with("#define"));
    if (!is_comment && text::contains(line, without_folders(file))) return number;
  }
  return std::nullopt;
}

// The solution may have kept quiet about a file that it could not open.
bool reads_it_if_offered(const Subject& subject, const Run& failure) {
  if (failure.read_input || (without_folders(failure.missing_file) != input_file &&
                             !line_that_names(subject.solution.source, input_file))) {
    return false;
  }
  std::optional<Trial> offering = subject.plain.through(Lens::with_input_file);
  if (!offering) return false;
  const Run run = offering->run_briefly(Stage::inspecting, failure.test);
  return run.read_input || run.missing_file != failure.missing_file;
}

}  // namespace

Findings find_own_file(const Subject& subject, const Run& failure) {
  const bool is_program = subject.result.style == Style::program;
  const bool needs_input_file = if_found([&] { return reads_it_if_offered(subject, failure); });
  // One that looks for a file, and then reads the standard input, has another fault.
  const bool is_missing = !failure.missing_file.empty() &&
                          (is_program ? !failure.read_input : failure.line.has_value());
  const bool is_written =
      is_program && !failure.failure && failure.has_no_answer() && !failure.written_file.empty();
  if (!needs_input_file && !is_missing && !is_written) return {};
  const bool writes = !needs_input_file && !is_missing;
  const std::string file = needs_input_file ? input_file
                           : is_missing     ? failure.missing_file
                                            : failure.written_file;
  return {{.rank = Rank::file,
           .mistakes = {"opens-a-file"},
           .evidence = {Message(writes ? "evidence.written-file" : "evidence.missing-file",
                                text::printable(file, 200))},
           .line = failure.line ? failure.line : line_that_names(subject.solution.source, file),
           .needs_input_file = needs_input_file}};
}

}  // namespace cardgame::check
