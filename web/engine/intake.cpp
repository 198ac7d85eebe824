#include "intake.hpp"

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "classroom/roster.hpp"
#include "classroom/seal.hpp"
#include "games/game.hpp"
#include "judge/judge.hpp"
#include "text/decoder.hpp"

namespace cardgame::web {
namespace {

using Sizes = std::map<std::string, std::int64_t>;  // by path

constexpr std::size_t most_files = 20'000;
constexpr std::size_t most_solutions = 2'000;
constexpr std::int64_t most_mebibytes = 32;   // of all solutions
constexpr std::size_t page_end_size = 16384;  // holds the seal, and what a teacher wrote after it

Error unreadable(const std::string& path) {
  return text::error("page.class.unreadable", classroom::shown_name(path));
}

std::vector<classroom::Listed> listed(const Json& entries, Sizes& sizes) {
  std::vector<classroom::Listed> all;
  for (const Json& entry : entries) {
    auto& one = all.emplace_back(classroom::Listed{entry.at("path"), entry.contains("inside")});
    if (one.is_folder) one.inside = listed(entry.at("inside"), sizes);
    one.is_page = classroom::is_page(entry.value("end", ""));
    if (entry.value("is_unreadable", false)) one.fault = unreadable(one.path);
    sizes[one.path] = static_cast<std::int64_t>(entry.value("size", 0.0));
  }
  return all;
}

}  // namespace

// One file that is far too large gets its row, and does not cost the class its check.
Intake::Intake(const Json& chosen, const std::vector<classroom::Student>& earlier)
    : earlier_{all_game_names()} {
  Sizes sizes;
  std::vector<classroom::Listed> all = listed(chosen, sizes);
  for (const classroom::Student& student : earlier)
    earlier_.solutions[student.name] = student.counted().path;
  for (classroom::Listed& one : all) one.student = classroom::owner_of(one, one.path, earlier_);
  roster_ = classroom::make_roster(all);

  std::size_t solutions = 0;
  std::int64_t bytes = 0;
  const auto want = [&](const std::string& path) {
    if (sizes.at(path) > std::int64_t{judge::most_source_mebibytes} * check::mebibyte) return false;
    bytes += sizes.at(path);
    wanted_.push_back(path);
    return true;
  };
  for (classroom::Student& student : roster_.students) {
    solutions += student.submissions.size();
    for (const std::string& header : student.headers) want(header);
    for (classroom::Submission& one : student.submissions) {
      if (classroom::is_header(one.path)) want(one.path);
      if (!one.is_waiting() || want(one.path)) continue;
      one.unchecked = {classroom::Unchecked::Cause::unreadable,
                       Message("page.large-source", judge::most_source_mebibytes)};
    }
  }
  if (solutions > most_solutions || bytes > most_mebibytes * check::mebibyte)
    throw text::error("page.class.too-large", most_solutions, most_mebibytes);
}

void Intake::read(const std::string& path, const std::string& bytes) {
  texts_[path] = text::decode(bytes);
}

classroom::Roster Intake::roster() const {
  const auto text_of = [&](const std::string& path) {
    return texts_.contains(path) ? std::optional(texts_.at(path)) : std::nullopt;
  };
  classroom::Roster roster = roster_;
  classroom::join_programs(roster, earlier_.problems, text_of);
  require_clear_owners(roster, earlier_);
  for (classroom::Student& student : roster.students) {
    for (classroom::Submission& one : student.submissions) {
      one.source = text_of(one.path).value_or("");
      if (one.is_waiting() && !texts_.contains(one.path))
        one.unchecked = {classroom::Unchecked::Cause::unreadable, unreadable(one.path)};
    }
  }
  return roster;
}

Json sift(const Json& entries) {
  Json wanted = Json::array();
  for (const Json& entry : entries) {
    const std::string name = entry.at("name");
    wanted.push_back(classroom::is_clutter(name, entry.at("is_folder"))
                         ? Json()
                         : Json(classroom::may_be_page(name) ? page_end_size : 0));
  }
  return {{"wanted", wanted}};
}

Json class_limits() {
  return {{"files", most_files}, {"solutions", most_solutions}, {"mebibytes", most_mebibytes}};
}

}  // namespace cardgame::web
