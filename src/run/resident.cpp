#include "run/resident.hpp"

#include "run/freeze_watch.hpp"

namespace cardgame::run {
namespace {

using Clock = std::chrono::steady_clock;

// A warm runtime is faster than a judge's, so only a run well within the limit is trusted.
constexpr double share_of_time_limit = 0.25;
constexpr double most_seconds = 1;  // a small deal that takes longer is likely to be out of time

}  // namespace

Resident::Process::Process(const Job& job, const Confinement& confinement) : streams(job) {
  const os::Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  id = confinement.spawn(
      job.arguments,
      {nothing.get(), job.discards_output ? nothing.get() : streams.output.writing(),
       streams.errors.writing(), go.reading.get(), done.writing.get()},
      job.environment);
  done.writing = os::Descriptor();  // so that its end shows
}

JobResult Resident::run(const Job& job, int caller) {
  if (!process_) process_.emplace(job, confinement_);
  const Clock::time_point started = Clock::now();
  JobResult result;
  result.ending = process_->id > 0 ? wait_for(job, caller, result.code) : Ending::idle;
  result.seconds = std::chrono::duration<double>(Clock::now() - started).count();
  process_->streams.finish(result);
  if (result.ending != Ending::exited) end();
  return result;
}

Ending Resident::wait_for(const Job& job, int caller, int& code) {
  Process& process = *process_;
  os::write_all(process.go.writing.get(), "!");
  const auto deadline = Clock::now() + std::chrono::duration<double>(std::min(
                                           most_seconds, job.seconds * share_of_time_limit));
  FreezeWatch watch;
  while (Clock::now() < deadline) {
    const Streams::Moment moment = process.streams.wait(caller, process.done.reading.get());
    if (moment.caller_has_gone || watch.has_been_frozen()) return Ending::idle;
    if (process.streams.output.size() > job.output_size) return Ending::output;
    if (!moment.has_news && moment.since_last_sample == 0) continue;
    const Usage usage = measure_descendants(process.id);
    if (usage.memory > job.memory) return Ending::memory;
    if (usage.processes > (moment.has_news ? 1 : process_limit)) return Ending::processes;
    if (!moment.has_news) continue;
    const std::string byte = os::read_once(process.done.reading.get(), 1);
    if (byte.empty()) return Ending::idle;
    code = byte[0] & 0xFF;
    return Ending::exited;
  }
  return Ending::time;
}

void Resident::end() {
  if (process_ && process_->id > 0) end_descendants(process_->id);
  process_.reset();
}

}  // namespace cardgame::run
