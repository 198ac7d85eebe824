#include "run/resident.hpp"

#include <poll.h>

#include <chrono>

#include "run/descendants.hpp"

namespace cardgame::run {
namespace {

using Clock = std::chrono::steady_clock;

// A warm runtime is faster than a judge's, so only a run well within the limit is trusted.
constexpr double share_of_time_limit = 0.25;

}  // namespace

Resident::Process::Process(const Job& job) : output(job.kept_bytes), errors(job.kept_bytes) {
  const os::Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  id = os::spawn(job.arguments,
                 {nothing.get(), job.discards_output ? nothing.get() : output.writing(),
                  errors.writing(), go.reading.get(), done.writing.get()});
  done.writing = os::Descriptor();  // so that its end shows
}

JobResult Resident::run(const Job& job, int caller) {
  if (!process_) process_.emplace(job);
  const Clock::time_point started = Clock::now();
  const std::optional<int> code = process_->id > 0 ? wait_for_code(job, caller) : std::nullopt;
  JobResult result;
  result.ending = code ? Ending::exited : Ending::idle;
  if (!code) {
    end();
    return result;
  }
  result.code = *code;
  result.seconds = std::chrono::duration<double>(Clock::now() - started).count();
  result.output = process_->output.finish();
  result.errors = process_->errors.finish();
  return result;
}

std::optional<int> Resident::wait_for_code(const Job& job, int caller) {
  Process& process = *process_;
  os::write_all(process.go.writing.get(), "!");
  const auto deadline =
      Clock::now() + std::chrono::duration<double>(job.seconds * share_of_time_limit);
  for (auto sampled = Clock::now();
       Clock::now() < deadline && process.output.size() <= output_limit;) {
    std::array<pollfd, 4> watched{{{caller, POLLIN, 0},
                                   {process.done.reading.get(), POLLIN, 0},
                                   {process.output.reading(), POLLIN, 0},
                                   {process.errors.reading(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), sample_milliseconds);
    if (watched[0].revents != 0) break;
    if (watched[2].revents != 0) process.output.read_some();
    if (watched[3].revents != 0) process.errors.read_some();
    const bool is_done = watched[1].revents != 0;
    if (!is_done && Clock::now() - sampled < std::chrono::milliseconds(sample_milliseconds))
      continue;
    sampled = Clock::now();
    const Usage usage = measure_descendants(process.id);
    if (usage.memory > job.memory || usage.processes > (is_done ? 1 : process_limit)) break;
    if (!is_done) continue;
    const std::string code = os::read_once(process.done.reading.get(), 1);
    return code.empty() ? std::nullopt : std::optional<int>(code[0] & 0xFF);
  }
  return std::nullopt;
}

void Resident::end() {
  if (process_ && process_->id > 0) end_descendants(process_->id);
  process_.reset();
}

}  // namespace cardgame::run
