#include "checking.hpp"

#include <memory>

#include "check/coach.hpp"
#include "page_host.hpp"
#include "report/describe.hpp"
#include "shapes.hpp"
#include "text/strings.hpp"
#include "trace_json.hpp"

namespace cardgame::web {

constexpr std::size_t most_typed_bytes = 200'000;  // that the page's box for an input takes

Json in_each_language(const std::function<Json(Translator)>& words) {
  Json both = object_with_room(2);
  both["en"] = words({Language::english});
  both["ko"] = words({Language::korean});
  return both;
}

Json described(const Problem& problem, const check::Report& report,
               const std::vector<Section>& sections, Translator say) {
  const check::Report& shown = report.shown();
  const check::Cause& cause = report.cause;
  Json reply{{"verdict", cause.doubt ? "unjudged" : name_of(report.verdict())},
             {"mistakes", report.mistakes()},
             {"line", cause.line ? Json(*cause.line) : Json()},
             {"line_reveal", reveal_of_line(report)},
             {"shows_little", report.result().agreed_guesses || report.result().had_only_samples},
             {"sections", sections}};
  if (!cause.other_problem.empty()) reply["other_game"] = cause.other_problem;
  if (!shown.exhibit) return reply;
  const check::Run& run = shown.exhibit->run;
  if (run.test.input.size() <= most_typed_bytes) reply["deal"] = run.test.as_typed();
  reply["is_too_large_to_trace"] = run.test.is_too_large_to_trace();
  reply["expected"] = text::trim(run.test.expected).substr(0, most_typed_bytes);
  reply["actual"] =
      text::trim(run.answer)
          .substr(0, problem.brief().answers_in_text ? most_typed_bytes : check::most_answer_kept);
  if (!run.test.is_too_large_to_read()) {
    if (const auto picture = check::coach_of(problem).picture(run.test, say))
      reply["picture"] = *picture;
  }
  // Last, or a later key would have it copied.
  if (shown.exhibit->trace) reply["trace"] = trace_json(problem, shown, say);
  return reply;
}

namespace {

const languages::Toolchain& toolchain_called(const std::string& name) {
  const auto& all = languages::all_toolchains();
  return *std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.name == name; });
}

class Session {
 public:
  Session(const Json& request, std::optional<ClassFile> file)
      : request_(request), file_(std::move(file)) {
    // Only tests ask for another time limit.
    if (request.contains("seconds")) options_.seconds = request.at("seconds").get<double>();
    // Only a class shows every score, and counting it may cost a time-out for each test.
    options_.checking.wants_score = file_.has_value();
    // Without steps, a report still says all that the command line's would.
    options_.checking.wants_steps =
        request.value("steps", true) || toolchain_.instrumenter != nullptr;
    options_.checking.progress = [this](check::Stage stage, std::size_t done, std::size_t total) {
      progress_ = {stage, done, total};
    };
    options_.on_verdict = [this](check::Verdict verdict) { verdict_ = verdict; };
  }

  Json report(const Problem& problem, const judge::Task& task) {
    for (const JudgeName& name : problem.brief().names) {
      if (name.word == request_.at("game").get<std::string>()) options_.checking.style = name.style;
    }
    const std::string source = request_.at("source");
    check::Report report({});
    try {
      const judge::Entry entry{toolchain_,
                               source,
                               file_ ? file_->extension : std::string(toolchain_.extensions[0]),
                               file_ ? file_->name : "",
                               std::nullopt,
                               file_ ? file_->companions : languages::Companions()};
      report = judge::judge(problem, task, entry, options_, host_);
    } catch (const Error& reason) {
      report.cause.doubt = reason;
    }
    if (file_) file_->keep(report);
    return {{"report", in_each_language([&](Translator say) {
               say.is_general = problem.brief().is_general;
               return described(problem, report, describe(problem, report, say), say);
             })}};
  }

 private:
  [[nodiscard]] Json news() const {
    const auto [stage, done, total] = progress_;
    Json news{{"stage", {{"id", message_id(stage)}, {"done", done}, {"total", total}}}};
    if (verdict_)
      news["verdict"] =
          in_each_language([&](Translator say) { return Json(verdict_section(*verdict_, say)); });
    return news;
  }

  const Json& request_;
  const languages::Toolchain& toolchain_ = toolchain_called(request_.at("toolchain"));
  const std::optional<ClassFile> file_;
  judge::Options options_;
  PageHost host_{PageHost::Owner::student, [this] { return news(); }};
  std::tuple<check::Stage, std::size_t, std::size_t> progress_;
  std::optional<check::Verdict> verdict_;
};

}  // namespace

Json report_on(const Json& request, const Problem& problem, const judge::Task& task,
               std::optional<ClassFile> file) {
  return Session(request, std::move(file)).report(problem, task);
}

}  // namespace cardgame::web
