#include "classroom.hpp"

#include <memory>

#include "check/describe.hpp"
#include "checking.hpp"
#include "classroom/feedback.hpp"
#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "classroom/roster.hpp"
#include "classroom/rows.hpp"
#include "classroom/seal.hpp"
#include "classroom/summary.hpp"
#include "judge/judge.hpp"
#include "shapes.hpp"

namespace cardgame::web {
namespace {

using classroom::Classroom;
using classroom::Student;
using classroom::Submission;
using Cause = classroom::Unchecked::Cause;
using Sizes = std::map<std::string, std::int64_t>;  // by path

constexpr std::size_t most_files = 20'000;
constexpr std::size_t most_solutions = 2'000;
constexpr std::int64_t most_mebibytes = 32;  // of all solutions

// Shared with a check under way, which may end after another class has been opened.
std::shared_ptr<Classroom> open_class;

Submission& submission_at(const Json& place) {
  return open_class->students.at(place.at("student")).submissions.at(place.at("file"));
}

// For each entry of a folder: how many of its first bytes are wanted, or null to pass it over.
Json sift(const Json& entries) {
  Json wanted = Json::array();
  for (const Json& entry : entries) {
    const std::string name = entry.at("name");
    wanted.push_back(classroom::is_clutter(name, entry.at("is_folder"))
                         ? Json()
                         : Json(classroom::may_be_page(name) ? classroom::page_start_size : 0));
  }
  return {{"wanted", wanted}};
}

std::vector<classroom::Listed> listed(const Json& entries, Sizes& sizes) {
  std::vector<classroom::Listed> all;
  for (const Json& entry : entries) {
    auto& one = all.emplace_back(classroom::Listed{entry.at("path"), entry.contains("inside")});
    if (one.is_folder) one.inside = listed(entry.at("inside"), sizes);
    one.start = entry.value("start", "");
    if (entry.value("is_unreadable", false))
      one.fault = text::error("page.class.unreadable", classroom::shown_name(one.path));
    sizes[one.path] = static_cast<std::int64_t>(entry.value("size", 0.0));
  }
  return all;
}

// One file that is far too large gets its row, and does not cost the class its check.
void enforce_limits(std::vector<Student>& students, const Sizes& sizes) {
  std::size_t solutions = 0;
  std::int64_t bytes = 0;
  for (Student& student : students) {
    for (Submission& one : student.submissions) {
      ++solutions;
      if (!one.is_waiting()) continue;
      const std::int64_t size = sizes.at(one.path);
      if (size <= std::int64_t{judge::most_source_mebibytes} * check::mebibyte) {
        bytes += size;
      } else {
        one.unchecked = {Cause::unreadable,
                         text::error("page.large-source", judge::most_source_mebibytes)};
      }
    }
  }
  if (solutions > most_solutions || bytes > most_mebibytes * check::mebibyte)
    throw text::error("page.class.too-large", most_solutions, most_mebibytes);
}

Json file_json(const Submission& one, Translator say) {
  Json file{{"headline", headline(one, say)}};
  if (one.report) {
    file["report"] = described(open_class->game, *one.report, one.sections.at(say.language), say);
  } else {
    file["reason"] = why_unchecked(one, say);
  }
  return file;
}

Json row_json(const Student& student) {
  const Submission& counted = student.counted();
  const auto& report = counted.report;
  const auto words = [&](Translator say) {
    Json files;
    for (const Submission& one : student.submissions) files.push_back(file_json(one, say));
    return Json{{"cells", cells_of(open_class->game, counted, Reveal::fix, say)},
                {"several", one_of_several(student, say)},
                {"files", files}};
  };
  return {{"name", student.name},
          {"is_waiting", student.is_waiting()},
          {"verdict", report ? name_of(report->verdict) : "unjudged"},
          {"score", report && report->score ? Json(*report->score) : Json()},
          {"mistakes", report ? Json(report->mistakes) : Json::array()},
          {"counted", &counted - student.submissions.data()},
          {"words", in_each_language(words)}};
}

Json summary_json(Translator say) {
  Json columns;
  for (const auto& [id, heading, side] : classroom::columns_of(open_class->game, say))
    columns.push_back({{"id", id}, {"heading", heading}, {"is_number", side == 'r'}});
  Json mistakes = Json::array();
  for (const auto& [id, title, students] : tally(*open_class, say))
    mistakes.push_back({{"id", id}, {"title", title}, {"students", students}});
  return {{"columns", columns}, {"totals", totals(*open_class, say)}, {"tally", mistakes}};
}

Json open(const Json& request) {
  Sizes sizes;
  classroom::Roster roster = classroom::make_roster(listed(request.at("chosen"), sizes));
  enforce_limits(roster.students, sizes);
  open_class = std::make_shared<Classroom>(
      Classroom{.game = find_game(request.at("game").get<std::string>()),
                .seed = check::judges_seed,
                .students = std::move(roster.students),
                .measures_memory = false});
  Json rows;
  Json tasks = Json::array();
  for (const Student& student : open_class->students) {
    for (const Submission& one : student.submissions) {
      if (!one.is_waiting()) continue;
      tasks.push_back(
          {{"student", rows.size()},
           {"file", &one - student.submissions.data()},
           {"path", one.path},
           {"toolchain", languages::toolchain_for(classroom::source_extension(one.path))->name}});
    }
    rows.push_back(row_json(student));
  }
  return {{"rows", rows},
          {"tasks", tasks},
          {"left_out", roster.left_out},
          {"summary", in_each_language(summary_json)}};
}

Json read_source(const Json& request) {
  const std::vector<std::uint8_t> bytes = request.at("bytes");
  return {{"source",
           submission_at(request).source = text::decode(std::string(bytes.begin(), bytes.end()))}};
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

Json feedback_files(Reveal reveal, Translator say) {
  const classroom::Feedback feedback{*open_class, reveal, say};
  std::vector<classroom::File> files = feedback.for_the_teacher();
  for (const Student& student : open_class->students) files.push_back(feedback.page_for(student));
  Json reply;
  for (const auto& [name, text] : files) reply.push_back({{"name", name}, {"text", text}});
  return {{"files", reply}};
}

}  // namespace

Json answer_for_class(const std::string& wanted, const Json& request, Translator say) {
  if (wanted == "class-sift") return sift(request.at("entries"));
  if (wanted == "class-open") return open(request);
  if (wanted == "class-read") return read_source(request);
  if (wanted == "class-row") return row_after(request);
  if (wanted == "class-marks")
    return {{"name", classroom::marks_name}, {"text", marks_csv(*open_class, say)}};
  const std::string level = request.at("reveal");
  return feedback_files(level == "deal"  ? Reveal::deal
                        : level == "fix" ? Reveal::fix
                                         : Reveal::cause,
                        say);
}

Json start_check_in_class(const Json& request) {
  Submission& one = submission_at(request.at("in_class"));
  const auto keep = [owner = open_class, &one](check::Report report) {
    classroom::note_if_saved_as_text(one.path, report);
    one.record(owner->game, std::move(report), {Language::english, Language::korean});
  };
  return start_check(
      request, std::nullopt,
      ClassFile{classroom::readable(one.label), classroom::source_extension(one.path), keep});
}

Json class_limits() {
  return {{"files", most_files}, {"solutions", most_solutions}, {"mebibytes", most_mebibytes}};
}

}  // namespace cardgame::web
