#include "report/describe.hpp"

#include "report/parts.hpp"

namespace cardgame::check {
namespace {

// What needs mending gives nothing away. The copy's verdict is no mark, so it is no title.
Sections mend_sections(const Report& report, const Wording& say) {
  Sections sections = mistake_sections(report, say);
  append(sections, line_sections(report, say));
  sections.push_back(fix_section(report, say));
  const Report& copy = *report.mended->report;
  Section outcome{say("mend.title"), {outcome_of_mend(*report.mended, say.plain)}};
  if (copy.cause.doubt) outcome.paragraphs.push_back(say(*copy.cause.doubt));
  append(outcome.paragraphs, notes_section(copy, say.plain).paragraphs);
  sections.push_back(outcome);
  return sections;
}

struct Body {
  Sections lead{};  // the case, if it may stand first
  Sections rest{};
};

Body body_of(const Problem& problem, const Report& report, Translator translator) {
  const Wording say(problem, report, translator);
  Body body;
  if (report.exhibit && &report.shown() == &report) {
    body.lead = case_sections(problem, report, say);
    append(body.lead, print_sections(report, say));
  }
  if (!report.mended) return {body.lead, hint_sections(problem, report, say)};
  body.rest = mend_sections(report, say);
  const Body copy = body_of(problem, *report.mended->report, translator);
  // With extra output the file itself fails on the copy's case, and in any other way on every case.
  if (!report.cause.sieve) {
    append(body.rest, copy.lead);
  } else if (body.lead.empty()) {
    body.lead = copy.lead;
  }
  append(body.rest, copy.rest);
  return body;
}

// Where a problem's case came from.
void add_origin(Section& facts, const Report& report, Translator say) {
  const Run* run = report.counterexample();
  if (run == nullptr || !run->test.origin || run->test.is_guessed || facts.is_empty() ||
      report.result().is_of_own_case) {
    return;
  }
  facts.paragraphs[0].insert(
      0, say(run->test.is_shrunk ? "report.shrunk-from" : "report.from", say(*run->test.origin)) +
             " ");
}

}  // namespace

Wording::Wording(const Problem& problem, const Report& report, Translator translator)
    : plain(translator), shapes_{report.origin.language, name_of(report.result().style)} {
  if (const auto& table = report.cause.table)
    shapes_.emplace_back(table->is_forward ? "forward" : "backward");
  if (problem.coach() != nullptr) shapes_.emplace_back(problem.brief().names[0].word);
}

std::string Wording::operator()(const Message& message) const {
  return plain(message,
               mapped(shapes_, [&](const auto& shape) { return message.id + "." + shape; }));
}

const char* message_id(Stage stage) {
  constexpr std::array ids{"stage.compiling", "stage.testing",    "stage.shrinking",
                           "stage.repeating", "stage.diagnosing", "stage.inspecting",
                           "stage.preparing"};
  return ids[static_cast<std::size_t>(stage)];
}

std::vector<Section> describe(const Problem& problem, const Report& report, Translator say) {
  auto [sections, rest] = body_of(problem, report, say);
  sections.push_back(notes_section(report, say));
  append(sections, rest);
  add_origin(sections.emplace_back(facts_section(problem.brief(), report, say)), report.shown(),
             say);
  std::erase_if(sections, std::mem_fn(&Section::is_empty));
  sections.insert(sections.begin(), opening(report, say));
  return sections;
}

}  // namespace cardgame::check
