#include "replay.hpp"

namespace cardgame::web {

using judge::Job;
using judge::JobResult;

class ReplayHost::Workspace : public judge::Workspace {
 public:
  Workspace(ReplayHost& replaying, const std::string& program)
      : judge::Workspace({.program = program, .real_program = program, .folders = {}},
                         replaying.limits()),
        host(replaying),
        index_(host.workspaces_++) {
    if (host.sent_.size() == index_) host.sent_.emplace_back();
  }

  [[nodiscard]] std::string path(const std::string& name) const override { return "/box/" + name; }
  std::string put(const std::string& name, std::string_view bytes) override {
    files_[name] = bytes;
    return path(name);
  }
  std::unique_ptr<check::Runner> runner(const judge::Launch& launch) override;

  [[noreturn]] void ask_for(std::vector<Job> jobs) {
    Need need{std::move(jobs), index_, {}};
    for (const auto& [name, text] : files_) {
      const auto [sent, is_new] = host.sent_[index_].try_emplace(name, text);
      if (is_new || sent->second != text) need.files[name] = sent->second = text;
    }
    throw std::move(need);
  }

  ReplayHost& host;

 private:
  std::vector<JobResult> perform(const std::vector<Job>& jobs) override {
    const std::vector<JobResult>& results = host.next_call();
    if (results.empty()) ask_for({jobs[0]});
    return results;
  }

  std::size_t index_;
  std::map<std::string, std::string> files_;
};

class ReplayHost::Runner : public check::Runner {
 public:
  Runner(judge::Launch launch, Workspace& workspace)
      : launch_(std::move(launch)), workspace_(workspace) {}

  std::vector<check::Outcome> run(std::span<const Case> cases, const check::Stop& stops) override {
    const std::vector<JobResult>& results = workspace_.host.next_call();
    std::vector<check::Outcome> outcomes;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (index == results.size()) workspace_.ask_for(batch(cases, index));
      outcomes.push_back(launch_.outcome_of(cases[index], results[index]));
      if (stops(index, outcomes.back())) break;
    }
    return outcomes;
  }

 private:
  // Batches double, so that few replays are needed and little is run in vain. Large cases are slow
  // enough to come a few at a time.
  [[nodiscard]] std::vector<Job> batch(std::span<const Case> cases, std::size_t done) const {
    std::vector<Job> jobs;
    std::size_t size = 0;
    for (const Case& test : cases.subspan(done)) {
      if (jobs.size() >= done + 8 || (!jobs.empty() && (size += test.size) > 1000)) break;
      jobs.push_back(launch_.job_for(test, false));
    }
    return jobs;
  }

  const judge::Launch launch_;
  Workspace& workspace_;
};

std::unique_ptr<check::Runner> ReplayHost::Workspace::runner(const judge::Launch& launch) {
  return std::make_unique<Runner>(launch, *this);
}

std::unique_ptr<judge::Workspace> ReplayHost::workspace(const languages::Toolchain& toolchain) {
  return std::make_unique<Workspace>(*this, toolchain.program);
}

void ReplayHost::receive(const std::vector<JobResult>& results) {
  languages::append(log_.back(), results);
}

const std::vector<JobResult>& ReplayHost::next_call() {
  if (calls_ == log_.size()) log_.emplace_back();
  return log_[calls_++];
}

}  // namespace cardgame::web
