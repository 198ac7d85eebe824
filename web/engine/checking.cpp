#include "checking.hpp"

#include <memory>

#include "check/coach.hpp"
#include "games/coach/problems.hpp"
#include "judge/job_json.hpp"
#include "judge/judge.hpp"
#include "replay.hpp"
#include "report/describe.hpp"
#include "shapes.hpp"
#include "trace_json.hpp"

namespace cardgame::web {

Json in_each_language(const std::function<Json(Translator)>& words) {
  return {{"en", words({Language::english})}, {"ko", words({Language::korean})}};
}

Json described(const Problem& problem, const check::Report& report,
               const std::vector<Section>& sections, Translator say) {
  const check::Report& shown = report.shown();
  const check::Cause& cause = report.cause;
  Json reply{{"verdict", cause.doubt ? "unjudged" : name_of(report.verdict())},
             {"mistakes", report.mistakes()},
             {"line", cause.line ? Json(*cause.line) : Json()},
             {"line_reveal", reveal_of_line(report)},
             {"sections", sections}};
  if (!cause.other_problem.empty()) reply["other_game"] = cause.other_problem;
  if (!shown.exhibit) return reply;
  const check::Run& run = shown.exhibit->run;
  reply["deal"] = run.test.arguments;
  reply["is_too_large_to_trace"] = run.test.is_too_large_to_trace();
  if (shown.exhibit->trace) reply["trace"] = trace_json(problem, shown, say);
  reply["expected"] = run.test.expected;
  reply["actual"] = run.answer.substr(0, check::most_answer_kept);
  if (run.test.is_too_large_to_read()) return reply;
  if (const auto picture = check::coach_of(problem).picture(run.test, say))
    reply["picture"] = *picture;
  return reply;
}

namespace {

const languages::Toolchain& toolchain_called(const std::string& name) {
  const auto& all = languages::all_toolchains();
  return *std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.name == name; });
}

// Its answers are worked out once. Only tests ask for fewer `cases`.
Suite usual_suite(const Problem& problem, const Json& request) {
  if (request.contains("cases"))
    return problem.suite({.count = request.at("cases").get<std::size_t>()});
  static std::map<const Problem*, Suite> suites;
  if (!suites.contains(&problem)) suites.emplace(&problem, problem.suite({}));
  return suites.at(&problem);
}

class Session {
 public:
  Session(const Json& request, const std::optional<Case>& own, std::optional<ClassFile> file)
      : game_(find_game(request.at("game").get<std::string>())),
        toolchain_(toolchain_called(request.at("toolchain"))),
        source_(request.at("source")),
        file_(std::move(file)),
        task_(own     ? judge::Task(*own)
              : file_ ? file_->suite
                      : usual_suite(problem_, request)) {
    options_.checking.style = game_.called(request.at("game").get<std::string>())->style;
    // Without steps, a report still says all that the command line's would.
    options_.checking.wants_steps =
        request.value("steps", true) || toolchain_.instrumenter != nullptr;
    options_.checking.progress = [this](check::Stage stage, std::size_t done, std::size_t total) {
      progress_ = {stage, done, total};
    };
    options_.on_verdict = [this](check::Verdict verdict) { verdict_ = verdict; };
  }

  Json advance(const std::vector<judge::JobResult>& results) {
    if (!results.empty()) host_.receive(results);
    host_.rewind();
    check::Report report({});
    try {
      const judge::Entry entry{toolchain_,
                               source_,
                               file_ ? file_->extension : std::string(toolchain_.extensions[0]),
                               file_ ? file_->name : "",
                               std::nullopt,
                               file_ ? file_->companions : languages::Companions()};
      report = judge::judge(problem_, task_, entry, options_, host_);
    } catch (const Need& need) {
      return asking_for(need);
    } catch (const MachineError& reason) {
      report.cause.doubt = reason;
    }
    if (file_) file_->keep(report);
    return {{"report", in_each_language([&](Translator say) {
               return described(problem_, report, describe(problem_, report, say), say);
             })}};
  }

 private:
  [[nodiscard]] Json asking_for(const Need& need) const {
    const auto [stage, done, total] = progress_;
    Json reply{{"jobs", need.jobs},
               {"box", need.box},
               {"files", need.files},
               {"stage", {{"id", message_id(stage)}, {"done", done}, {"total", total}}}};
    if (verdict_)
      reply["verdict"] =
          in_each_language([&](Translator say) { return Json(verdict_section(*verdict_, say)); });
    return reply;
  }

  const Game& game_;
  const Problem& problem_ = problem_of(game_);
  const languages::Toolchain& toolchain_;
  const std::string source_;
  const std::optional<ClassFile> file_;
  const judge::Task task_;
  judge::Options options_;
  ReplayHost host_;
  std::tuple<check::Stage, std::size_t, std::size_t> progress_;
  std::optional<check::Verdict> verdict_;
};

std::map<std::string, std::unique_ptr<Session>> sessions;

}  // namespace

Json start_check(const Json& request, const std::optional<Case>& own,
                 std::optional<ClassFile> file) {
  auto& session = sessions[request.at("toolchain")];
  session = std::make_unique<Session>(request, own, std::move(file));
  return session->advance({});
}

Json continue_check(const Json& request) {
  std::vector<judge::JobResult> told;
  for (const Json& result : request.at("results")) {
    Json whole = judge::JobResult();  // a worker leaves out what it has not measured
    whole.update(result);
    told.push_back(whole);
  }
  return sessions.at(request.at("toolchain"))->advance(told);
}

}  // namespace cardgame::web
