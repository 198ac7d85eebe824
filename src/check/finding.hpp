// What a detector has found, and the one ranking that makes a cause of all that was found.
#pragma once

#include "check/extra_output.hpp"
#include "check/review.hpp"
#include "text/items.hpp"

namespace cardgame::check {

// The surest comes first.
enum class Rank {
  host,         // the verdict is only what this host saw, whatever the mistake
  file,         // it needs a file of its own
  output,       // the right answer comes after other text
  memory,       // an index or unset memory was caught on the failing case
  seen,         // in a trace
  unseen,       // the source may have what only a trace shows, and there is none
  table,        // its first wrong cell
  behaviour,    // every run fits a model or a symptom
  resemblance,  // the same, but rubbish from memory could look alike
  overflow,     // of a signed number, on the failing case
  caveat,       // the verdict may be this host's, unless a mistake explains it
  crash,        // where a compiler or a run stopped
  source,       // a line that is a bug whenever it runs
  aside,        // it names nothing and blames no line
};

// How far a mistake's own advice goes.
enum class Fix { exact, general, new_method };

struct Note {
  // Which marks a judge might not give, for this reason.
  enum class Doubts { no_mark, a_pass, any_mark };

  Message text;
  Doubts doubts = Doubts::a_pass;
};

// A solution that fails in another way is also out of time on a case of this size.
struct Slowness {
  std::size_t size;
  bool is_hopeless;  // or else one slip in a memo may be behind both faults

  [[nodiscard]] Message words() const {
    return Message(is_hopeless ? "report.hopeless" : "report.slow-too", size);
  }
};

struct Finding {
  Rank rank = Rank::aside;
  std::vector<std::string> mistakes{};
  std::vector<Message> evidence{};  // for them
  std::optional<std::size_t> line{};
  std::optional<Message> warning{};  // of that line
  Fix fix = Fix::exact;
  bool forbids_names = false;  // those of a lower rank cannot be trusted
  std::vector<Note> notes{};
  std::optional<Message> doubt{};  // why the verdict cannot be given
  std::optional<TableReview> table{};
  std::string_view other_problem{};  // its number, if the file solves that one
  std::optional<Run> clearer{};      // a failure to show in place of the smallest
  bool needs_input_file = false;
  std::optional<Sieve> sieve{};  // that takes its answer out of what it prints
  std::optional<Slowness> slowness{};
};
using Findings = std::vector<Finding>;

inline Finding noted(const Message& text, Note::Doubts doubts = Note::Doubts::a_pass) {
  return {.notes = {{text, doubts}}};
}

struct Warning {
  std::size_t line;
  Message text;
};

// Each part comes from the surest finding that has it, and `rank` is that of the mistakes.
struct Cause : Finding {
  std::vector<Warning> warnings{};

  [[nodiscard]] bool names(std::string_view mistake) const;
  // Other text, a file or rubbish from memory says nothing about how the problem was solved.
  [[nodiscard]] bool is_outside_the_method() const { return rank <= Rank::memory; }
};

// Notes and warnings keep the order in which they were found.
Cause ranked(Findings findings);

}  // namespace cardgame::check
