// A class as data: its students, what each handed in, and what became of it.
#pragma once

#include <map>
#include <memory>

#include "check/report.hpp"
#include "languages/toolchain.hpp"

namespace cardgame::classroom {

// Why a file has no verdict.
struct Unchecked {
  enum class Cause {
    no_source,   // nothing was handed in that could be a solution
    stray,       // the same, of a loose file in the class's folder, which may be nobody's
    unreadable,  // it is missing, or far too large
    host,        // it may well be right: the machine or the browser could not tell
  };
  Cause cause;
  Message reason;
};

// A file, or a student's folder that holds no source. With no report and no reason, it is waiting.
struct Submission {
  std::string path;
  std::string label;  // without the folder that the whole class shares
  std::optional<Unchecked> unchecked{};
  std::optional<check::Report> report{};
  std::optional<check::Report> withheld{};  // what a run showed, if its verdict cannot be given
  std::map<Language, std::vector<Section>> sections{};  // of either
  std::string source{};                                 // once it has been read
  languages::Companions companions{};
  std::string saved_as{};  // the counterexample's .in file, if there is one
  std::string unopened{};  // a file beside it that may hold the real work, such as an archive

  [[nodiscard]] bool is_waiting() const { return !unchecked && !report; }
  [[nodiscard]] const std::optional<check::Report>& findings() const {
    return report ? report : withheld;
  }
  [[nodiscard]] bool passed() const { return report && report->verdict() == check::Verdict::AC; }
  [[nodiscard]] bool lacks_verdict_for(Unchecked::Cause cause) const {
    return unchecked && unchecked->cause == cause;
  }
  [[nodiscard]] bool may_be_right() const {
    return is_waiting() || lacks_verdict_for(Unchecked::Cause::host) ||
           lacks_verdict_for(Unchecked::Cause::unreadable);
  }

  // Keeps only what is shown: the solution's output and its trace may be megabytes.
  void record(const Problem& problem, check::Report result, const std::vector<Language>& languages);
};

struct Student {
  std::string name;                           // safe to show, and no other student's
  std::vector<Submission> submissions;        // at least one
  std::string folder{};                       // empty for a loose file
  std::vector<std::string> headers{};         // paths
  std::string place{};                        // see `Entry`
  std::shared_ptr<const Student> replaced{};  // their earlier work, if that had a mark

  [[nodiscard]] bool is_waiting() const;
  // The best, or of equals the first. Only a pass outranks a file that could not be judged,
  // since any other mark might be too low.
  [[nodiscard]] const Submission& counted() const;
};

struct Classroom {
  const Problem& problem;
  std::uint64_t seed;
  std::vector<Student> students;
};

}  // namespace cardgame::classroom
