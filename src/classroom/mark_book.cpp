#include "classroom/mark_book.hpp"

#include <algorithm>

#include "classroom/names.hpp"
#include "classroom/rows.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

std::string mark_of(const Entry& entry) {
  const std::string mark = entry.cell("verdict") + " " + entry.cell("score");
  return entry.standing.is_judged ? std::string(text::trim(mark)) : "-";
}

std::string replacement(const Entry& earlier, const Entry& later) {
  return mark_of(earlier) == mark_of(later)
             ? later.name()
             : later.name() + " (" + mark_of(earlier) + " → " + mark_of(later) + ")";
}

std::string work_of(const Student& student) {
  std::string all;
  for (const Submission& one : student.submissions) {
    all += text::fingerprint(one.source);
    for (const languages::Companion& part : one.companions.files)
      all += text::fingerprint(part.text);
  }
  return text::fingerprint(all);
}

// In the folder that the mark came from, the student has gone back to it.
bool is_older(const Entry& checked, const Entry& marked) {
  return !checked.work.empty() && text::contains(marked.outdated_work, checked.work) &&
         checked.place != marked.place;
}

// A folder that has lost most of its students has been emptied and used again.
bool may_have_left(std::size_t gone, std::size_t staying) {
  return gone <= (staying == 0 ? 0 : std::max<std::size_t>(staying, 2));
}

bool holds_everyone(const MarkBook& checked, const MarkBook& book) {
  std::set<std::string> names;
  for (const Entry& entry : checked) names.insert(entry.name());
  return std::all_of(book.begin(), book.end(),
                     [&](const Entry& entry) { return names.contains(entry.name()); });
}

// A folder for late work may be emptied and reused, so the class's is one that held everyone.
// Once two have, it is neither.
std::set<std::string> classes_in(const MarkBook& book) {
  std::set<std::string> known;
  for (const Entry& entry : book) known.insert(entry.class_id);
  known.erase("");
  return known;
}

}  // namespace

std::string Entry::cell(std::string_view column) const {
  for (std::string_view rest = rows; !rest.empty();) {
    const std::string_view row = text::take_line(rest);
    if (cell_in(row, "counts") == "true") return cell_in(row, column);
  }
  return "";
}

// Only then has a file that ran no count of its examples, or no score where the columns have no
// sizes. Either is the third cell from the end.
bool Entry::is_of_one_deal() const {
  return standing.is_judged && cell("verdict") != "CE" && cells.end()[-3] == "-";
}

Entry entry_of(const Classroom& classroom, const Student& student, Reveal reveal, Translator say) {
  return {.standing = standing_of(student),
          .several = one_of_several(student, say),
          .cells = cells_of(classroom.problem, student.counted(), reveal, say),
          .rows = csv_rows(classroom, student, say),
          .place = student.place,
          .work = work_of(student),
          .failing_input = failing_input_of(student, say),
          .problem_version = classroom.problem.version()};
}

std::vector<std::string> marked_before(const MarkBook& book, const Problem& problem) {
  std::vector<std::string> names;
  for (const Entry& entry : book) {
    if (entry.standing.is_judged && entry.problem_version != problem.version())
      names.push_back(entry.name());
  }
  return names;
}

std::vector<std::string> lines_of(const Changes& changes, Translator say) {
  std::vector<std::string> lines;
  for (const auto& [id, names] : {std::pair{"feedback.added", &changes.added},
                                  {"feedback.replaced", &changes.replaced},
                                  {"feedback.spared", &changes.spared},
                                  {"feedback.outdated", &changes.outdated},
                                  {"feedback.removed", &changes.removed},
                                  {"feedback.stale", &changes.stale}}) {
    if (!names->empty()) lines.push_back(say(id, text::joined(*names, ", ")));
  }
  if (changes.kept > 0) lines.push_back(say("feedback.kept", changes.kept));
  return lines;
}

Changes add_to(MarkBook& book, MarkBook& checked, const std::string& class_id) {
  std::map<std::string, Entry> unchecked;
  for (const Entry& entry : book) unchecked.emplace(entry.name(), entry);
  Changes changes;
  MarkBook taken;
  MarkBook all;
  std::size_t staying = 0;
  const bool is_named_alone = class_id.empty() && checked.size() == 1;
  const bool may_be_the_class = !class_id.empty() && holds_everyone(checked, book);
  const std::set<std::string> classes = classes_in(book);
  const bool is_whole_class = classes.contains(class_id) || (may_be_the_class && classes.empty());
  for (Entry& entry : checked) {
    if (classes.contains(entry.place)) entry.class_id = entry.place;
    if (is_whole_class) entry.class_id = class_id;
    const auto found = unchecked.extract(entry.name());
    if (found.empty()) {
      changes.added.push_back(entry.name());
    } else {
      const Entry& earlier = found.mapped();
      staying += earlier.class_id == class_id ? 1 : 0;
      const bool is_outdated = !is_named_alone && is_older(entry, earlier);
      if (((is_outdated && earlier.standing.is_judged) ||
           earlier.standing.outlasts(entry.standing)) &&
          !earlier.rows.empty()) {
        (is_outdated ? changes.outdated : changes.spared).push_back(entry.name());
        all.push_back(earlier);
        continue;
      }
      if (entry.class_id.empty() && !may_be_the_class) entry.class_id = earlier.class_id;
      entry.outdated_work = earlier.outdated_work + earlier.work;
      if (!entry.work.empty()) text::replace_all(entry.outdated_work, entry.work, "");
      changes.replaced.push_back(replacement(earlier, entry));
    }
    taken.push_back(entry);
  }
  checked = taken;
  append(all, taken);
  const std::size_t gone = std::count_if(unchecked.begin(), unchecked.end(), [&](const auto& one) {
    return one.second.class_id == class_id;
  });
  const bool removes = is_whole_class && may_have_left(gone, staying);
  for (const auto& [name, entry] : unchecked) {
    if (removes && entry.class_id == class_id) {
      changes.removed.push_back(name);
    } else {
      all.push_back(entry);
      ++changes.kept;
    }
  }
  // One run keeps the order in which its students were chosen.
  if (all.size() > taken.size())
    sort_by(all, [](const Entry& one) { return order_of(one.name()); });
  book = std::move(all);
  return changes;
}

}  // namespace cardgame::classroom
