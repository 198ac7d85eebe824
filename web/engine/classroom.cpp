#include "classroom.hpp"

#include <algorithm>
#include <memory>

#include "checking.hpp"
#include "classroom/feedback.hpp"
#include "classroom/file_kinds.hpp"
#include "classroom/mark_book.hpp"
#include "classroom/names.hpp"
#include "classroom/rows.hpp"
#include "classroom/seal.hpp"
#include "games/coach/problems.hpp"
#include "intake.hpp"
#include "own_problem.hpp"
#include "shapes.hpp"

namespace cardgame::web {
namespace {

using classroom::Student;
using classroom::Submission;
using Cause = classroom::Unchecked::Cause;

struct OpenClass : classroom::Classroom {
  Suite suite;
  std::shared_ptr<const OwnProblem> own{};  // if that is the problem
};

// Shared with a check under way, which may end after another class has been opened.
std::shared_ptr<OpenClass> open_class;
std::optional<Intake> intake;
// The open class with late work, until the teacher has agreed to what that changes.
std::shared_ptr<OpenClass> grown;
classroom::Changes changes;

Translator for_the_class(Translator say) {
  return {say.language, open_class && open_class->problem.brief().is_general};
}

Submission& submission_at(const Json& place) {
  return open_class->students.at(place.at("student")).submissions.at(place.at("file"));
}

Json file_json(const Submission& one, Translator say) {
  Json file{{"headline", headline(one, say)}};
  if (const auto& report = one.findings()) {
    file["report"] = described(open_class->problem, *report, one.sections.at(say.language), say);
  } else {
    file["reason"] = why_unchecked(one, say);
  }
  return file;
}

Json sources_json(const Submission& one) {
  Json sources = Json::array({{{"name", classroom::shown_name(one.label)}, {"text", one.source}}});
  for (const languages::Companion& part : one.companions.files)
    sources.push_back({{"name", classroom::shown_name(part.path)}, {"text", part.text}});
  return sources;
}

// The next try may go better.
bool is_worth_retrying(const Submission& one) {
  const std::string id = one.unchecked ? one.unchecked->reason.id : "";
  return id == "page.kept-pausing" || id == "page.no-runtime" || id == "page.broke";
}

Json row_json(const Student& latest) {
  const Student& student = as_shown(latest);
  const Submission& counted = student.counted();
  const auto& report = counted.report;
  const auto words = [&](Translator say) {
    say = for_the_class(say);
    Json files;
    for (const Submission& one : student.submissions) files.push_back(file_json(one, say));
    std::vector<std::string> cells = cells_of(open_class->problem, counted, Reveal::fix, say);
    if (&student != &latest) cells.back() += " " + why_unchecked(latest.counted(), say);
    return Json{{"cells", cells}, {"several", one_of_several(student, say)}, {"files", files}};
  };
  Json sources;
  for (const Submission& one : student.submissions) sources.push_back(sources_json(one));
  return {{"name", student.name},
          {"is_waiting", student.is_waiting()},
          {"verdict", report ? name_of(report->verdict()) : "unjudged"},
          {"score", report && report->result().score ? Json(*report->result().score) : Json()},
          {"mistakes", standing_of(student).mistakes},
          {"is_worth_retrying",
           std::any_of(latest.submissions.begin(), latest.submissions.end(), is_worth_retrying)},
          {"is_in_doubt", !doubt_about(open_class->problem, counted, {}).empty()},
          {"counted", &counted - student.submissions.data()},
          {"sources", sources},
          {"words", in_each_language(words)}};
}

Json summary_json(Translator say) {
  say = for_the_class(say);
  Json columns;
  for (const auto& [id, heading, side] : classroom::columns_of(open_class->problem, say))
    columns.push_back({{"id", id}, {"heading", heading}, {"is_number", side == 'r'}});
  const std::vector<classroom::Standing> standings = standings_of(*open_class);
  Json mistakes = Json::array();
  for (const auto& [id, title, students] : tally(standings, say))
    mistakes.push_back({{"id", id}, {"title", title}, {"students", students}});
  return {{"columns", columns}, {"totals", totals(standings, say)}, {"tally", mistakes}};
}

Json whole_class() {
  Json rows;
  Json tasks = Json::array();
  for (const Student& student : open_class->students) {
    for (const Submission& one : student.submissions) {
      if (!one.is_waiting()) continue;
      tasks.push_back(
          {{"student", rows.size()},
           {"file", &one - student.submissions.data()},
           {"toolchain", languages::toolchain_for(classroom::source_extension(one.path))->name}});
    }
    rows.push_back(row_json(student));
  }
  return {{"rows", rows}, {"tasks", tasks}, {"summary", in_each_language(summary_json)}};
}

Json open_anew(const Json& request, std::vector<Student> students) {
  const std::string game = request.at("game");
  const auto own = game == own_name ? own_problem() : nullptr;
  const Problem& problem = own ? own->problem : problem_of(find_game(game));
  const std::uint64_t secret = std::stoull(request.at("secret").get<std::string>());
  open_class =
      std::make_shared<OpenClass>(OpenClass{{problem, judges_seed, std::move(students)},
                                            own ? own->suite : problem.suite({.secret = secret}),
                                            own});
  return whole_class();
}

std::vector<Student> unmarked(std::vector<Student> students) {
  for (Student& student : students) {
    student.replaced.reset();
    for (Submission& one : student.submissions) {
      if (one.lacks_verdict_for(Cause::host)) one.unchecked.reset();
      one.report = one.withheld = std::nullopt;
    }
  }
  return students;
}

Json with_retries() {
  for (Student& student : open_class->students) {
    for (Submission& one : student.submissions) {
      if (is_worth_retrying(one)) one.unchecked.reset();
    }
  }
  return whole_class();
}

Json compare_late_work() {
  grown = std::make_shared<OpenClass>(*open_class);
  changes = add_late_work(grown->students, intake->roster().students);
  return {{"replaced", changes.replaced}};
}

Json with_late_work() {
  open_class = std::move(grown);
  Json reply = whole_class();
  reply["changes"] = in_each_language([&](Translator say) { return Json(lines_of(changes, say)); });
  return reply;
}

Json list_chosen(const Json& request) {
  intake.emplace(request.at("chosen"),
                 request.at("is_late") ? open_class->students : std::vector<Student>());
  return {{"wanted", intake->wanted()}, {"left_out", intake->left_out()}};
}

Json read_chosen(const Json& request, const std::string& bytes) {
  intake->read(request.at("path"), bytes);
  return Json::object();
}

Json row_after(const Json& request) {
  if (request.contains("unjudged")) {
    const std::vector<std::string> words = request.at("unjudged");
    submission_at(request).unchecked = {Cause::host,
                                        Error(words[0], {words.begin() + 1, words.end()})};
  }
  return {{"row", row_json(open_class->students.at(request.at("student")))},
          {"summary", in_each_language(summary_json)}};
}

classroom::Classroom as_saved() {
  classroom::Classroom saved = *open_class;
  for (Student& student : saved.students) student = Student(as_marked(student));
  return saved;
}

Json feedback_files(const std::string& level, Translator say) {
  const Reveal reveal = reveal_called(level);
  const classroom::Classroom saved = as_saved();
  classroom::MarkBook book;
  for (const Student& student : saved.students)
    book.push_back(entry_of(saved, student, reveal, say));
  std::vector<classroom::File> files = for_the_teacher(saved.problem, book, reveal, say);
  for (const Student& student : saved.students)
    files.push_back(page_for(saved.problem, student, reveal, say));
  Json reply;
  for (const auto& [name, text] : files) reply.push_back({{"name", name}, {"text", text}});
  return {{"files", reply}};
}

}  // namespace

Json answer_for_class(const std::string& wanted, const Json& request, const std::string& bytes,
                      Translator say) {
  say = for_the_class(say);
  if (wanted == "class-sift") return sift(request.at("entries"));
  if (wanted == "class-list") return list_chosen(request);
  if (wanted == "class-read") return read_chosen(request, bytes);
  if (wanted == "class-open") return open_anew(request, intake->roster().students);
  if (wanted == "class-unmark") return open_anew(request, unmarked(open_class->students));
  if (wanted == "class-retry") return with_retries();
  if (wanted == "class-compare") return compare_late_work();
  if (wanted == "class-add") return with_late_work();
  if (wanted == "class-row") return row_after(request);
  if (wanted == "class-marks")
    return {{"name", classroom::marks_name}, {"text", marks_csv(as_saved(), say)}};
  return feedback_files(request.at("reveal"), say);
}

Json check_in_class(const Json& request) {
  Submission& one = submission_at(request.at("in_class"));
  const auto owner = open_class;
  const auto keep = [&](check::Report report) {
    one.record(owner->problem, std::move(report), {Language::english, Language::korean});
  };
  return report_on(request, owner->problem, owner->suite,
                   ClassFile{classroom::readable(one.label), classroom::source_extension(one.path),
                             one.companions, keep});
}

}  // namespace cardgame::web
