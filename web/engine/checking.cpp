#include "checking.hpp"

#include <memory>

#include "check/describe.hpp"
#include "check/listings.hpp"
#include "languages/c_family/gcc.hpp"
#include "languages/harness.hpp"
#include "replay.hpp"
#include "shapes.hpp"
#include "text/strings.hpp"

namespace cardgame::web {
namespace {

using check::Verdict;

// What the page's toolchain made of the source, for one game.
struct Built {
  languages::Build build;
  std::optional<ReplayRunner> program{};
  std::optional<ReplayRunner> function{};
};

class Session {
 public:
  explicit Session(const Json& request)
      : game_(find_game(request.at("game").get<std::string>())),
        toolchain_(*languages::toolchain_for(request.at("extension").get<std::string>())),
        source_(request.at("source")),
        suite_(check::make_suite(game_, 1)),
        options_{.style = game_.called(request.at("game").get<std::string>())->style,
                 .confirming_deals = toolchain_.confirming_deals} {
    options_.progress = [this](check::Stage stage, std::size_t done, std::size_t total) {
      progress_ = {stage, done, total};
    };
  }

  Json advance(const Json& request, Translator say) {
    if (request.contains("build"))
      add_build(find_game(need_.request.at("game").get<std::string>()), request["build"]);
    if (request.contains("results")) need_.runner->receive(need_.deals, request["results"]);
    try {
      judge();
    } catch (Need& need) {
      need_ = std::move(need);
      const auto [stage, done, total] = progress_;
      Json reply = need_.request;
      reply["seconds"] = limits_for(game_, toolchain_).seconds;
      // The page counts on from `done`, in place of this mark.
      std::string words = describe(stage, SIZE_MAX, total, say);
      text::replace_all(words, std::to_string(SIZE_MAX), "#");
      reply["stage"] = {{"words", words}, {"done", done}, {"total", total}};
      return reply;
    } catch (const Unjudged& deal) {
      unjudged_ = text::error("page.small-stack", deal.size);
    } catch (const MachineError& error) {  // the only one here is a missing package
      unjudged_ = text::error("page.no-package", error.arguments().at(0));
    }
    return described(say);
  }

  [[nodiscard]] Json described(Translator say) const {
    if (unjudged_) {
      const Section section{
          .title = say("page.unjudged"),
          .paragraphs = {unjudged_->message(say.language)},
          .listing = report_.line ? check::lines_around(source_, *report_.line) : ""};
      return {{"verdict", "unjudged"},
              {"mistakes", Json::array()},
              {"line", report_.line.value_or(0)},
              {"sections", std::vector{section}}};
    }
    Json reply = json_of(game_, report_, say);
    reply["sections"] = describe(game_, report_, say);
    if (const auto& run = report_.counterexample) {
      reply["deal"] = argument_form(game_.shape, run->deal);
      reply["position"] = game_.teacher.position(run->deal, {}, say);
    }
    return reply;
  }

 private:
  void add_build(const Game& game, const Json& told) {
    Built& built =
        builds_.try_emplace(&game, Built{{told.at("file_name"), told.at("errors")}}).first->second;
    built.build.warnings =
        languages::warnings_in(told.value("warnings", ""), built.build.file_name);
    for (const Json& note : told.at("notes"))
      built.build.notes.emplace_back(note.at("id"), note.at("values"));
    for (const Style style : {Style::program, Style::function}) {
      if (!told.at(check::name_of(style)).get<bool>()) continue;
      (style == Style::program ? built.program : built.function)
          .emplace(Target{game, toolchain_, built.build.file_name, style, told.at("lenses")});
    }
  }

  check::Solution solution_for(const Game& game) {
    if (!builds_.contains(&game)) {
      using languages::gcc::call_arguments;
      throw Need{{{"need", "build"},
                  {"game", game.name},
                  {"megabytes", limits_for(game, toolchain_).memory / check::mebibyte},
                  {"c_arguments", call_arguments(game.shape, true)},
                  {"cpp_arguments", call_arguments(game.shape, false)}}};
    }
    Built& built = builds_.at(&game);
    const auto rewound = [](std::optional<ReplayRunner>& runner) -> check::Runner* {
      if (runner) runner->rewind();
      return runner ? &*runner : nullptr;
    };
    return {rewound(built.program), rewound(built.function), toolchain_.needs_no_main,
            [this](const Game& other) { return solution_for(other); }};
  }

  void judge() {
    const check::Solution solution = solution_for(game_);
    Built& built = builds_.at(&game_);
    report_ = built.build.errors.empty() ? check::check(game_, suite_, solution, options_)
                                         : check::Report{};
    report_.language = toolchain_.name;
    report_.limits = limits_for(game_, toolchain_);
    complete(report_, toolchain_, built.build, source_,
             built.build.file_name.substr(built.build.file_name.rfind('/') + 1));
    // The page has no flags to advise, and the width of `long` matters only to a wrong answer.
    std::erase_if(report_.notes, [&](const Error& note) {
      if (note.id() == "page.short-long") return report_.verdict != Verdict::WA;
      return !note.arguments().empty() && note.arguments()[0].starts_with("--");
    });
    if (report_.verdict == Verdict::AC)
      doubt(report_.style == Style::program ? *built.program : *built.function);
  }

  // A browser's memory is all zeros where a judge's holds rubbish, so a pass may be luck.
  void doubt(ReplayRunner& runner) {
    if (const auto deal = runner.hid_a_fault) {
      report_.line = check::Trial(game_, *runner.through(check::Lens::bounds), {})
                         .run_once(check::Stage::inspecting, *deal)
                         .line;
      unjudged_ = text::error("page.lucky-index", deal->size());
    } else if (check::Runner* dirty =
                   runner.through("dirty")) {  // it starts with rubbish on the stack
      check::Trial trial(game_, *dirty, {});
      if (trial.run_until(check::Stage::inspecting, game_.dealer.examples(), check::fails) !=
          nullptr) {
        unjudged_ = Error("page.lucky-locals");
      }
    }
  }

  const Game& game_;
  const languages::Toolchain& toolchain_;
  std::string source_;
  check::Suite suite_;
  check::CheckOptions options_;
  std::map<const Game*, Built> builds_;
  Need need_;
  std::tuple<check::Stage, std::size_t, std::size_t> progress_;
  check::Report report_;
  std::optional<Error> unjudged_;
};

std::unique_ptr<Session> session;

}  // namespace

Json continue_check(const Json& request, Translator say) {
  if (request.contains("source")) session = std::make_unique<Session>(request);
  return session->advance(request, say);
}

Json report_of_check(Translator say) { return session->described(say); }

}  // namespace cardgame::web
