#include "folder/checker.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::folder {
namespace {

// A runtime ends with 1 on an exception, as a checker does on a wrong answer. An assertion is
// meant.
bool has_thrown(const JobResult& result) {
  return text::contains_any(result.errors, {"Traceback (most recent call last)",
                                            "Exception in thread", "\n    at "}) &&
         !text::contains(result.errors, "AssertionError");
}

}  // namespace

void Checker::require_watchful(const Cases& answered) {
  constexpr std::size_t most_tried = 3;
  if (!tool_ || answered.empty()) return;
  for (const Case& one : std::span(answered).last(std::min(answered.size(), most_tried))) {
    for (const char* junk : {"? \x01 ?\n", ""}) {
      if (!check::if_found([&] { return rule_on(one, junk); }).accepts) return;
    }
  }
  throw ProblemError("folder.lax-checker", tool_->name);
}

Ruling Checker::rule_on(const Case& one, std::string_view answer) {
  const Group& group = layout_.groups[one.group];
  const std::optional<Type>& type = workshop_.problem.brief().signature.result;
  if (type && (!tool_ || !value_in(answer))) return compare_values(one.expected, answer, *type);
  if (!tool_) return compare(one.expected, answer, group.comparison);
  const bool is_icpc = layout_.is_icpc;
  Job job = is_icpc
                ? tool_->job(std::string(answer),
                             languages::joined({{"input", "answer", "./"}, group.checker_flags}),
                             tool_seconds)
                : tool_->job("", {"input", "output", "answer"}, tool_seconds);
  job.files = {{"input", one.input}, {"answer", one.expected}};
  // As testcase-ac gives them: its checkers may take a last line break for more output.
  if (!is_icpc) {
    for (const auto& [name, text] : {std::pair{"output", answer}, {"answer", one.expected}}) {
      std::string& file = job.files[name] = without_trailing_blanks(text);
      if (!file.empty()) file.pop_back();
    }
  }
  JobResult result = tool_->workspace().run_at_once(job);
  if (exits_with(result, is_icpc ? icpc_yes : 0)) return {true};
  const bool refuses =
      is_icpc ? exits_with(result, icpc_no)
              : (exits_with(result, 1) && !has_thrown(result)) || exits_with(result, 2);
  const std::string said = result.output + result.files["judgemessage.txt"];
  if (!refuses) {
    throw text::error("folder.checker-fails", tool_->name, workshop_.say(*one.origin),
                      tool_->fault_in(job, result) + last_words(said));
  }
  // Only the last line: a traceback would show the checker's own code.
  const std::string all = said + result.errors;
  const std::string_view words = text::trim(all);
  if (words.empty()) return {false, Message("differs.checker-silent")};
  return {false,
          Message("differs.checker", text::printable(words.substr(words.rfind('\n') + 1), 300))};
}

}  // namespace cardgame::folder
