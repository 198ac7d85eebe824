// Jobs go to a supervisor over a socket, and their results come back.
#pragma once

#include <optional>

#include "judge/job.hpp"

namespace cardgame::run {

using check::mebibyte;
using judge::Ending;
using judge::Job;
using judge::JobResult;
using judge::process_limit;

// Sending gives false, and receiving nothing, once the other side has gone.
bool send(int channel, const Job& job);
bool send(int channel, const JobResult& result);
std::optional<Job> receive_job(int channel);
std::optional<JobResult> receive_result(int channel);

}  // namespace cardgame::run
