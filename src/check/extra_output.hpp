// A program's answer among other text, such as a debug print or a prompt.
#pragma once

#include <map>

#include "check/trial.hpp"

namespace cardgame::check {

// A place where the answer may stand in all that is printed.
struct Sieve {
  enum class Keeps { from_end, from_start, usual_lines };

  Keeps keeps;
  std::size_t skipped;   // lines, at that end
  unsigned usual_kinds;  // of the right answers that were seen

  // Views of `output`, with any label or prompt.
  [[nodiscard]] std::vector<std::string_view> lines_in(std::string_view output,
                                                       std::string_view expected) const;
  [[nodiscard]] std::string answer_in(std::string_view output, std::string_view expected) const;
};

bool is_one_number(std::string_view text);  // whole or not
// It has digits, letters or other signs, where no right answer has.
bool is_of_another_kind(const Trial& plain, std::string_view output);

struct Sieving {
  bool has_an_answer = false;    // each wrong output does, beside other text
  std::optional<Sieve> sieve{};  // only if it is clear which text that is
};
Sieving sift_wrong_answers(const Trial& plain);

// The first line of the source to print only what the sieve drops, or else a label.
std::optional<std::size_t> line_of_extra_output(const trace::Trace& trace, const Sieve& sieve,
                                                std::string_view expected);

// The same solution as if it printed only its answer. Throws MachineError if a run passes a limit
// and its prints may be why.
class SievedRunner : public Runner {
 public:
  SievedRunner(Runner& whole, Sieve sieve) : whole_(whole), sieve_(sieve) {}

  std::vector<Outcome> run(std::span<const Case> cases, const Stop& stops) override;
  Runner* through(Lens lens) override;

 private:
  Runner& whole_;
  Sieve sieve_;
  bool has_printed_much_ = false;
  std::map<Lens, std::unique_ptr<SievedRunner>> lenses_;
};

}  // namespace cardgame::check
