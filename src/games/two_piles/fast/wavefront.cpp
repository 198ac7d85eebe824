#include "games/two_piles/fast/wavefront.hpp"

#ifdef CARDGAME_HAS_THREADS
#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>
#endif

namespace cardgame::two_piles {
namespace {

double share(std::size_t done, std::size_t all) {
  return static_cast<double>(done) / static_cast<double>(all);
}

#ifdef CARDGAME_HAS_THREADS
class Crew {
 public:
  explicit Crew(const Wavefront& work) : work_(work), tiles_done_(work.bands) {}

  void run(std::size_t threads) {
    std::vector<std::thread> helpers;
    helpers.reserve(threads);
    try {
      while (helpers.size() + 1 < threads) helpers.emplace_back([this] { take_bands(false); });
    } catch (const std::system_error&) {
      // The threads that did start take all the bands.
    }
    take_bands(true);
    for (std::thread& helper : helpers) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void take_bands(bool reports) {
    std::unique_lock lock(mutex_);
    try {
      while (next_band_ < work_.bands) {
        const std::size_t band = next_band_++;
        for (std::size_t tile = 0; tile < work_.tiles; ++tile) {
          changed_.wait(lock,
                        [&] { return failure_ || band == 0 || tiles_done_[band - 1] > tile; });
          if (failure_) return;
          lock.unlock();
          work_.run(band, tile);
          if (reports && tile + 1 == work_.tiles) work_.report(share(band + 1, work_.bands));
          lock.lock();
          ++tiles_done_[band];
          changed_.notify_all();
        }
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      failure_ = std::current_exception();
      changed_.notify_all();
    }
  }

  const Wavefront& work_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::size_t> tiles_done_;
  std::size_t next_band_ = 0;
  std::exception_ptr failure_;
};
#endif

}  // namespace

void run_wavefront(const Wavefront& work, [[maybe_unused]] std::size_t threads) {
#ifdef CARDGAME_HAS_THREADS
  threads = std::min({threads, work.bands, work.tiles});
  if (threads > 1) return Crew(work).run(threads);
#endif
  for (std::size_t band = 0; band < work.bands; ++band) {
    for (std::size_t tile = 0; tile < work.tiles; ++tile) work.run(band, tile);
    work.report(share(band + 1, work.bands));
  }
}

}  // namespace cardgame::two_piles
