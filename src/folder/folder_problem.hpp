// A problem made from a folder's files.
#pragma once

#include "folder/rounds.hpp"

namespace cardgame::folder {

class FolderProblem : public Problem {
 public:
  // Throws Error. Where no time limit is stated, it times a right solution at once.
  FolderProblem(const Files& files, judge::Host& host, Store& store, Language language,
                decltype(Workshop::on_work) on_work = {});

  [[nodiscard]] const Brief& brief() const override { return brief_; }
  [[nodiscard]] const Cases& examples() const override { return samples().cases; }
  // The samples, generated inputs, the other fixed tests, grown inputs, and last of all guesses.
  [[nodiscard]] Suite suite(const Draw& draw) const override;
  [[nodiscard]] Case shrunk(const Case& failure, Shrinking& solution) const override;
  [[nodiscard]] bool vouches_for(const Case& one) const override;
  [[nodiscard]] Ruling rule_on(const Case& one, std::string_view answer) const override;
  [[nodiscard]] std::string version() const override;
  [[nodiscard]] nlohmann::ordered_json as_json(const Case& one) const override;

  // A user's own input, with its answer. Throws Error if it is illegal, or none can be had.
  // One of the guesses of that `seed` stays a guess.
  [[nodiscard]] Case own_case(std::string input, const std::string& name,
                              std::uint64_t seed = judges_seed) const;

  // Lets go of its programs and their sandboxes, until they are needed again. Nothing may be
  // running.
  void rest() { jury_.emplace(layout_, workshop_); }

 private:
  [[nodiscard]] const Made& samples() const;
  [[nodiscard]] const Made& other_tests() const;
  // `grown` is null after a failure.
  [[nodiscard]] std::vector<Message> gaps(const Made* grown) const;
  [[nodiscard]] std::function<const Made&()> guesses(Seeds seeds) const;

  const Layout layout_;
  Brief brief_;
  const Workshop workshop_;
  const Rounds rounds_{layout_, workshop_};
  mutable std::optional<Jury> jury_{std::in_place, layout_, workshop_};
  mutable Once<Made> samples_;
  mutable Once<Made> other_tests_;
  mutable std::map<std::pair<std::uint64_t, std::size_t>, Once<Made>> guessed_;  // by its seeds
  mutable Once<std::string> version_;
};

}  // namespace cardgame::folder
