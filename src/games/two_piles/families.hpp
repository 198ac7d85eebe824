// The catalogue says what each family is.
#pragma once

#include "games/two_piles/parts.hpp"

namespace cardgame::two_piles::parts {

Deal both_uniform(std::size_t size, int low, int high, Random& random);

Deal shuffled(std::size_t size, Random& random);
Deal ties(std::size_t size, Random& random);
Deal weak_left(std::size_t size, Random& random);
Deal weak_rising(std::size_t size, Random& random);
Deal sawtooth(std::size_t size, Random& random);
Deal falling(std::size_t size, Random& random);
Deal equal(std::size_t size, Random& random);
Deal all_score(std::size_t size, Random& random);
Deal late_peak(std::size_t size, Random& random);
Deal near_edges(std::size_t size, Random& random);
Deal just_reaches(std::size_t size, Random& random);
Deal left_runs_out(std::size_t size, Random& random);

}  // namespace cardgame::two_piles::parts
