// The two streams of a child that a supervisor waits for.
#pragma once

#include <poll.h>

#include <chrono>

#include "run/capture.hpp"
#include "run/channel.hpp"
#include "run/descendants.hpp"

namespace cardgame::run {

class Streams {
 public:
  using Clock = std::chrono::steady_clock;

  struct Moment {
    bool caller_has_gone;
    bool has_news;
    double since_last_sample;  // 0 unless it is time for the next
  };

  explicit Streams(const Job& job)
      : output(job.keeps_all_output ? Capture::all : job.kept_bytes), errors(job.kept_bytes) {}

  // Waits briefly, and reads what has been printed. `news` is the child's own descriptor.
  Moment wait(int caller, int news) {
    std::array<pollfd, 4> watched{{{caller, POLLIN, 0},
                                   {news, POLLIN, 0},
                                   {output.reading(), POLLIN, 0},
                                   {errors.reading(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), sample_milliseconds);
    if (watched[2].revents != 0) output.read_some();
    if (watched[3].revents != 0) errors.read_some();
    Moment moment{watched[0].revents != 0, watched[1].revents != 0, 0};
    if (const auto now = Clock::now();
        now - sampled_ >= std::chrono::milliseconds(sample_milliseconds))
      moment.since_last_sample =
          std::chrono::duration<double>(now - std::exchange(sampled_, now)).count();
    return moment;
  }

  void finish(JobResult& result) {
    result.output = output.finish();
    result.errors = errors.finish();
  }

  Capture output;
  Capture errors;

 private:
  Clock::time_point sampled_ = Clock::now();
};

}  // namespace cardgame::run
