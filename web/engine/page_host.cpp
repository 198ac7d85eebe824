#include "page_host.hpp"

#include <utility>

#include "conversation.hpp"
#include "judge/job_json.hpp"
#include "text/strings.hpp"

namespace cardgame::web {

using judge::Job;
using judge::JobResult;

class PageHost::Workspace : public judge::Workspace {
 public:
  Workspace(const PageHost& host, const languages::Toolchain& toolchain)
      : judge::Workspace({toolchain.program, toolchain.program, {}}, host.limits()),
        host_(host),
        toolchain_(toolchain.name) {}
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace() override { closed_boxes_.push_back(box_); }

  [[nodiscard]] std::string path(const std::string& name) const override { return "/box/" + name; }
  std::string put(const std::string& name, std::string_view bytes) override {
    const std::string print = text::fingerprint(bytes);
    if (std::exchange(fingerprints_[name], print) != print) unsent_[name] = bytes;
    return path(name);
  }
  std::unique_ptr<check::Runner> runner(const judge::Launch& launch) override;

  std::vector<JobResult> run_all(const std::vector<Job>& jobs) override {
    std::vector<JobResult> results;
    while (results.size() < jobs.size())
      append(results, run_some({jobs.data() + results.size(), jobs.size() - results.size()}));
    return results;
  }

  // At least the first. The page stops after one that ends oddly.
  std::vector<JobResult> run_some(std::span<const Job> jobs, const std::string& build = "") {
    Json question = host_.news_();
    question.update({{"toolchain", toolchain_},
                     {"is_of_problem", host_.owner_ == Owner::problem},
                     {"box", box_},
                     {"files", std::exchange(unsent_, {})},
                     {"closed_boxes", std::exchange(closed_boxes_, {})},
                     {"build", build}});
    for (const Job& job : jobs) question["jobs"].push_back(job);
    Json told = Conversation::ask(std::move(question)).value;
    if (told.is_object()) throw MachineError(Error(told.at("id"), told.at("values")));
    std::vector<JobResult> results;
    for (Json& result : told) {
      Json whole = JobResult();  // a worker leaves out what it has not measured
      for (auto& [key, value] : result.items()) whole[key] = std::move(value);
      results.push_back(whole);
    }
    return results;
  }

 private:
  std::vector<JobResult> perform(const std::vector<Job>& jobs) override {
    commands_ += json_line(jobs[0].arguments);
    const bool is_kept = host_.owner_ == Owner::problem;
    return run_some({jobs.data(), 1},
                    is_kept ? text::fingerprint(commands_ + json_line(fingerprints_)) : "");
  }

  static inline std::size_t boxes_ = 0;
  static inline std::vector<std::size_t> closed_boxes_;  // that the page has yet to hear of

  const PageHost& host_;
  const std::string_view toolchain_;
  const std::size_t box_ = boxes_++;
  std::map<std::string, std::string> unsent_;
  std::map<std::string, std::string> fingerprints_;  // of all its files
  std::string commands_;
};

class PageHost::Runner : public check::Runner {
 public:
  Runner(judge::Launch launch, Workspace& workspace)
      : launch_(std::move(launch)), workspace_(workspace) {}

  std::vector<check::Outcome> run(std::span<const Case> cases, const check::Stop& stops) override {
    std::vector<check::Outcome> outcomes;
    while (outcomes.size() < cases.size()) {
      for (const JobResult& result : workspace_.run_some(batch(cases, outcomes.size()))) {
        outcomes.push_back(launch_.outcome_of(cases[outcomes.size()], result));
        if (stops(outcomes.size() - 1, outcomes.back())) return outcomes;
      }
    }
    return outcomes;
  }

 private:
  // Batches grow, so that few questions are needed and little is run in vain. Large cases are slow
  // enough to come a few at a time.
  [[nodiscard]] std::vector<Job> batch(std::span<const Case> cases, std::size_t done) const {
    std::vector<Job> jobs;
    std::size_t size = 0;
    for (const Case& test : cases.subspan(done)) {
      if (jobs.size() >= done / 2 + 4 || (!jobs.empty() && (size += test.size) > 1000)) break;
      jobs.push_back(launch_.job_for(test, false));
    }
    return jobs;
  }

  const judge::Launch launch_;
  Workspace& workspace_;
};

std::unique_ptr<check::Runner> PageHost::Workspace::runner(const judge::Launch& launch) {
  return std::make_unique<Runner>(launch, *this);
}

std::unique_ptr<judge::Workspace> PageHost::workspace(const languages::Toolchain& toolchain) {
  return std::make_unique<Workspace>(*this, toolchain);
}

}  // namespace cardgame::web
