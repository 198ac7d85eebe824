// A folder's cases, a round at a time. Each is legal and has its answer. A round is made once, and
// then comes from the store for as long as all that it was made from stays the same.
#pragma once

#include "folder/jury.hpp"
#include "folder/rows.hpp"

namespace cardgame::folder {

inline constexpr std::size_t most_round_mebibytes = 1024;

struct Made {
  Cases cases{};            // distinct, and the shortest first
  double slowest = 0;       // see Jury::answer
  std::size_t dropped = 0;  // grown or guessed inputs that had no quick and sure answer
};

// With its line breaks as a judge has them.
Case case_of(std::string input, Message origin, std::size_t group = 0);

struct Seeds {
  std::uint64_t seed;
  std::size_t count;
};

class Rounds {
 public:
  Rounds(const Layout& layout, const Workshop& workshop) : layout_(layout), workshop_(workshop) {}

  Made fixed(Jury& jury, bool samples, const Cases& earlier) const;
  Made generated(Jury& jury, Seeds seeds, const Cases& earlier) const;
  Made guessed(Jury& jury, Seeds seeds, const Made& samples) const;
  // From the small ones among those.
  Made grown(Jury& jury, const std::vector<const Cases*>& earlier) const;

 private:
  Made kept(Store::Key key, const std::function<Made()>& make) const;
  Made kept_draw(std::string_view kind, const std::vector<Program>& generators, Seeds seeds,
                 const Cases& earlier, const std::function<Made()>& make) const;
  [[nodiscard]] Case case_from(std::string input, const Message& origin,
                               std::size_t group = 0) const;
  [[nodiscard]] std::string text_in(const FixedTest& test, bool is_answer) const;
  // generators.cpp
  Cases drawn(Jury& jury, const std::vector<Program>& generators, Seeds seeds) const;
  Cases printed_at_once(Tool& tool, const std::string& name,
                        const std::vector<Arguments>& calls) const;
  [[nodiscard]] Cases printed_by(const Program& program, const std::vector<Arguments>& calls) const;

  const Layout& layout_;
  const Workshop& workshop_;
};

}  // namespace cardgame::folder
