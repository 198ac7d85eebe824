// The parts of a report, which describe.cpp puts in order. Any of their sections may be empty.
#pragma once

#include "check/report.hpp"

namespace cardgame::check {

// Speaks to one solution. The catalogue may have a wording for its kind of table, its language, its
// style or its problem, under the message's id, a dot and that name.
class Wording {
 public:
  Wording(const Problem& problem, const Report& report, Translator translator);

  template <class... Values>
  std::string operator()(std::string_view id, const Values&... values) const {
    return (*this)(Message(std::string(id), values...));
  }
  std::string operator()(const Message& message) const;

  const Translator plain;

 private:
  std::vector<std::string> shapes_;
};

// shown_case.cpp: the input, both answers, and what else the run was seen to do.
Sections case_sections(const Problem& problem, const Report& report, const Wording& say);
Sections print_sections(const Report& report, const Wording& say);

// hints.cpp
Sections mistake_sections(const Report& report, const Wording& say);
Sections line_sections(const Report& report, const Wording& say);
Section fix_section(const Report& report, const Wording& say);
// Those three, and all else that gives the cause or the fix away. Each has its `reveal`.
Sections hint_sections(const Problem& problem, const Report& report, const Wording& say);

}  // namespace cardgame::check
