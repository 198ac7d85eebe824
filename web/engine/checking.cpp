#include "checking.hpp"

#include <memory>

#include "check/describe.hpp"
#include "check/study.hpp"
#include "judge/job_json.hpp"
#include "judge/judge.hpp"
#include "replay.hpp"
#include "shapes.hpp"
#include "trace_json.hpp"

namespace cardgame::web {

Json in_each_language(const std::function<Json(Translator)>& words) {
  return {{"en", words({Language::english})}, {"ko", words({Language::korean})}};
}

Json described(const Game& game, const check::Report& report, const std::vector<Section>& sections,
               Translator say) {
  Json reply{{"verdict", report.unjudged ? "unjudged" : name_of(report.verdict)},
             {"mistakes",
              report.lucky_mistake.empty() ? report.mistakes : std::vector{report.lucky_mistake}},
             {"line", report.line ? Json(*report.line) : Json()},
             {"line_reveal", reveal_of_line(report)},
             {"sections", sections}};
  if (!report.other_game.empty()) reply["other_game"] = report.other_game;
  if (const auto& run = report.counterexample ? report.counterexample : report.watched) {
    reply["deal"] = argument_form(game.shape, run->deal);
    reply["is_too_large_to_trace"] = check::is_too_large_to_trace(run->deal);
    if (report.trace) reply["trace"] = trace_json(game, report, say);
    reply["expected"] = run->expected;
    reply["actual"] = run->answer.substr(0, check::most_answer_kept);
    if (!check::is_too_large_to_read(run->deal))
      reply["position"] = game.teacher.position(run->deal, {}, say);
  }
  return reply;
}

namespace {

const languages::Toolchain& toolchain_called(const std::string& name) {
  const auto& all = languages::all_toolchains();
  return *std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.name == name; });
}

// Its answers are worked out once.
const check::Suite& usual_suite(const Game& game) {
  static std::map<const Game*, check::Suite> suites;
  if (!suites.contains(&game)) suites.emplace(&game, check::make_suite(game, check::judges_seed));
  return suites.at(&game);
}

class Session {
 public:
  Session(const Json& request, const std::optional<Deal>& own, std::optional<ClassFile> file)
      : game_(find_game(request.at("game").get<std::string>())),
        toolchain_(toolchain_called(request.at("toolchain"))),
        source_(request.at("source")),
        file_(std::move(file)),
        suite_(own     ? check::Suite(game_, {*own})
               : file_ ? file_->suite
                       : usual_suite(game_)) {
    options_.checking.style = game_.called(request.at("game").get<std::string>())->style;
    options_.checking.one_deal = own.has_value();
    // Without steps, a report still says all that the command line's would.
    options_.checking.traces = request.value("steps", true) || toolchain_.instrumenter != nullptr;
    options_.checking.progress = [this](check::Stage stage, std::size_t done, std::size_t total) {
      progress_ = {stage, done, total};
    };
    options_.on_verdict = [this](check::Verdict verdict) { verdict_ = verdict; };
  }

  Json advance(const std::vector<judge::JobResult>& results) {
    if (!results.empty()) host_.receive(results);
    host_.rewind();
    check::Report report;
    try {
      const judge::Entry entry{toolchain_,
                               source_,
                               file_ ? file_->extension : std::string(toolchain_.extensions[0]),
                               file_ ? file_->name : "",
                               std::nullopt,
                               file_ ? file_->companions : languages::Companions()};
      report = judge::judge(game_, suite_, entry, options_, host_);
    } catch (const Need& need) {
      return asking_for(need);
    } catch (const MachineError& reason) {
      report.unjudged = reason;
    }
    if (file_) file_->keep(report);
    return {{"report", in_each_language([&](Translator say) {
               return described(game_, report, describe(game_, report, say), say);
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
  const languages::Toolchain& toolchain_;
  const std::string source_;
  const std::optional<ClassFile> file_;
  const check::Suite suite_;
  judge::Options options_;
  ReplayHost host_;
  std::tuple<check::Stage, std::size_t, std::size_t> progress_;
  std::optional<check::Verdict> verdict_;
};

std::map<std::string, std::unique_ptr<Session>> sessions;

}  // namespace

Json start_check(const Json& request, const std::optional<Deal>& own,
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
