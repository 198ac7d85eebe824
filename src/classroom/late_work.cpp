// Adding work to a class that is still in memory.
#include <algorithm>

#include "classroom/mark_book.hpp"
#include "classroom/names.hpp"
#include "text/items.hpp"

namespace cardgame::classroom {
namespace {

bool has_results_for(const Student& earlier, const Student& later) {
  const auto is_same = [](const Submission& one, const Submission& other) {
    const bool is_settled = other.is_waiting() ? one.report.has_value()
                                               : why_unchecked(one, {}) == why_unchecked(other, {});
    return is_settled && one.label == other.label && one.source == other.source &&
           one.companions == other.companions && one.unopened == other.unopened;
  };
  return std::equal(earlier.submissions.begin(), earlier.submissions.end(),
                    later.submissions.begin(), later.submissions.end(), is_same);
}

std::shared_ptr<const Student> set_aside(Student student) {
  student.replaced.reset();
  for (Submission& one : student.submissions) {
    if (one.report)
      one.report->cause.notes.push_back(
          {Message("class.earlier-mark"), check::Note::Doubts::any_mark});
  }
  return std::make_shared<Student>(std::move(student));
}

}  // namespace

Changes add_late_work(std::vector<Student>& students, std::vector<Student> late) {
  Changes changes{.kept = students.size()};
  for (Student& student : late) {
    const auto earlier = std::find_if(students.begin(), students.end(),
                                      [&](const Student& one) { return one.name == student.name; });
    if (earlier == students.end()) {
      changes.added.push_back(student.name);
      students.push_back(std::move(student));
    } else if (!student.is_waiting() &&
               standing_of(as_marked(*earlier)).outlasts(standing_of(student))) {
      changes.spared.push_back(student.name);
      --changes.kept;
    } else if (!has_results_for(*earlier, student)) {
      changes.replaced.push_back(student.name);
      --changes.kept;
      student.replaced = earlier->counted().report ? set_aside(*earlier) : earlier->replaced;
      *earlier = std::move(student);
    }
  }
  sort_by(students, [](const Student& one) { return order_of(one.name); });
  return changes;
}

}  // namespace cardgame::classroom
