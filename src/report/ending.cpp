#include "report/ending.hpp"

#include <fmt/format.h>

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "trace/ending.hpp"

namespace cardgame::check {
namespace {

constexpr std::size_t most_ranges_told = 6;
constexpr std::size_t most_earlier_tests = 3;

// It will stand between backticks.
std::string as_quoted(std::string_view code, std::size_t most_columns) {
  std::string shown = text::printable(code, most_columns);
  text::replace_all(shown, "`", "'");
  return shown;
}

std::string how_it_ended(const trace::Trace& trace, const trace::Ending& ending, Translator say) {
  using enum trace::Ending::Kind;
  using Jump = trace::Statement::Kind;
  const std::string label = as_quoted(label_of(trace, trace.calls[ending.call]), 60);
  const std::size_t line = ending.jump != nullptr ? ending.jump->line : 0;
  const Jump jump = ending.jump != nullptr ? ending.jump->kind : Jump::plain;
  switch (ending.kind) {
    case loop_ends:
      return say(ending.count == 0        ? "ending.no-pass"
                 : ending.test != nullptr ? "ending.after-pass"
                                          : "ending.no-more-items",
                 ending.loop->line, ending.count);
    case loop_is_left:
      return say(jump == Jump::exits ? "ending.exit-in-pass" : "ending.jump-in-pass",
                 ending.loop->line, ending.count, line, jump == Jump::breaks ? "break" : "return");
    case stops_at_once:
      return say(line > 0 ? "ending.returns-at-once" : "ending.ends-at-once", label, line);
    case turns_back:
      return say("ending.deepest", label, line, ending.count);
    case leaves_early:
      return say(jump == Jump::exits || ending.call == 0 ? "ending.exits" : "ending.returns", label,
                 line);
    case skips:
      break;
  }
  return "";
}

std::string what_the_test_saw(const trace::Trace& trace, const trace::Ending& ending,
                              Translator say) {
  const trace::Visit& test = *ending.test;
  const auto values = mapped(test.values, [](const auto& named) {
    const auto& [name, value] = named;
    return "`" + as_quoted(name, 30) + "` = " + as_quoted(value, 60);
  });
  std::string sentence =
      say(values.empty() ? "ending.test" : "ending.test-with", as_quoted(test.quote, 100),
          trace.outline[test.statement].line,
          say(test.truth == true ? "ending.true" : "ending.false"), text::joined(values, ", "));
  std::vector<std::string> others;
  const std::span earlier(ending.earlier_tests);
  for (const trace::Visit* one : earlier.last(std::min(earlier.size(), most_earlier_tests))) {
    others.push_back(
        say("ending.quote", as_quoted(one->quote, 60), trace.outline[one->statement].line));
  }
  if (!others.empty()) sentence += " " + say("ending.false-too", text::joined(others, ", "));
  return sentence;
}

std::string what_never_ran(const std::vector<trace::Lines>& ranges, Translator say) {
  std::vector<std::string> texts;
  for (const auto& [first, last] : ranges) {
    if (texts.size() == most_ranges_told) break;
    texts.push_back(say(first == last ? "ending.line" : "ending.range", first, last));
  }
  const bool is_one = ranges.size() == 1 && ranges[0].first == ranges[0].last;
  return say(is_one                         ? "ending.line-never-ran"
             : ranges.size() > texts.size() ? "ending.many-never-ran"
                                            : "ending.lines-never-ran",
             text::joined(texts, ", "));
}

std::string numbered_line(std::string_view source, std::size_t line) {
  const std::string_view code = text::trim(text::line_at(source, line));
  return code.empty() ? "" : fmt::format("{:3} | {}\n", line, text::printable(code, 160));
}

// A `return` that has a value and gave none was left by an exception.
bool may_have_thrown(const trace::Trace& trace, const trace::Ending& ending,
                     std::string_view source) {
  if (ending.jump == nullptr || ending.jump->kind != trace::Statement::Kind::returns ||
      trace.calls[ending.call].result) {
    return false;
  }
  const std::string_view line = text::line_at(source, ending.jump->line);
  const std::size_t word = line.find("return");
  const std::string_view value = word == line.npos ? "" : text::trim(line.substr(word + 6));
  return !value.empty() && !text::is_among(value.substr(0, 1), {";", "}", "#", "/"});
}

}  // namespace

Section ending_section(const trace::Trace& trace, std::string_view source, Translator say) {
  std::optional<trace::Ending> ending = find_ending(trace);
  if (ending && may_have_thrown(trace, *ending, source)) ending.reset();
  const std::vector<trace::Lines> never_run = lines_never_run(trace);
  if (!ending && never_run.empty()) return {};
  Section section{say(ending ? "ending.title" : "ending.never-title"), {}};
  std::vector<std::string> sentences;
  if (ending) sentences.push_back(how_it_ended(trace, *ending, say));
  if (ending && ending->test != nullptr) {
    sentences.push_back(what_the_test_saw(trace, *ending, say));
    section.listing = numbered_line(source, trace.outline[ending->test->statement].line);
  }
  if (!never_run.empty()) sentences.push_back(what_never_ran(never_run, say));
  std::erase(sentences, "");
  section.paragraphs.push_back(text::joined(sentences, " "));
  return section;
}

}  // namespace cardgame::check
