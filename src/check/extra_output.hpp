// A program's answer among other text, such as a debug print or a prompt.
#pragma once

#include <map>

#include "check/trial.hpp"

namespace cardgame::check {

// A way to take the answer out of all that is printed.
struct Sieve {
  enum class Keeps { last_lines, first_lines, usual_lines };

  Keeps keeps;
  unsigned usual_kinds;  // of the right answers that were seen

  [[nodiscard]] std::string answer_in(std::string_view output, std::string_view expected) const;
};

// Bits for digits, letters, and the signs that no number has.
unsigned kinds_in(std::string_view text);

// The one that does best on the trial's wrong answers. Nothing if none leaves an answer in each.
std::optional<Sieve> sieve_for(const Trial& plain);

// The first line to print what is no part of `answer`, if one line does only that.
std::optional<std::size_t> line_of_extra_output(const trace::Trace& trace, std::string_view answer);

// The same solution as if it printed only its answer. Throws MachineError if a run passes a limit,
// since the prints may be why.
class SievedRunner : public Runner {
 public:
  SievedRunner(Runner& whole, Sieve sieve) : whole_(whole), sieve_(sieve) {}

  std::vector<Outcome> run(std::span<const Case> cases, const Stop& stops) override;
  Runner* through(Lens lens) override;

 private:
  Runner& whole_;
  Sieve sieve_;
  std::map<Lens, std::unique_ptr<SievedRunner>> lenses_;
};

}  // namespace cardgame::check
