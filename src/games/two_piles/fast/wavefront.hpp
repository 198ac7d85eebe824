// Runs a grid of tasks in which (band, tile) needs (band - 1, tile) and (band, tile - 1).
// Each thread takes a whole band, and follows the thread on the band before it.
#pragma once

#include <cstddef>
#include <functional>

namespace cardgame::two_piles {

struct Wavefront {
  std::size_t bands;
  std::size_t tiles;
  std::function<void(std::size_t band, std::size_t tile)> run;
  std::function<void(double share_done)> report;  // called on the calling thread
};

// An exception from either function stops all threads, and is thrown again here.
void run_wavefront(const Wavefront& work, std::size_t threads);

}  // namespace cardgame::two_piles
