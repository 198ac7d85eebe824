// A host whose solutions and tools are lambdas, so that the whole judge runs with no compiler.
#pragma once

#include "games/coach/problems.hpp"
#include "judge/judge.hpp"
#include "report/describe.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace cardgame::scripted {

using check::Lens;
using check::Report;
using check::Verdict;
using judge::Ending;
using judge::JobResult;
using Names = std::vector<std::string>;

inline const Game& piles() { return find_game("two-piles"); }
inline const Game& deck() { return find_game("n-plus-one"); }

// One run, as a solution sees it.
struct Call {
  const Game& game;
  Deal deal;
  Score best;
  std::optional<Lens> lens;  // of those that need another build
  const judge::Job& job;

  [[nodiscard]] std::size_t size() const { return deal.size(); }
  [[nodiscard]] Score answer_with(std::string_view mistake) const {
    for (const Mistake& model : game.mistakes.models()) {
      if (model.id == mistake) return game.mistakes.answer(deal, model.rules);
    }
    throw std::invalid_argument("no such model");
  }
};
using Behaviour = std::function<JobResult(const Call&)>;

// A function returns what a program prints.
inline JobResult prints(const std::string& text) { return {.output = text, .read_input = true}; }
inline JobResult gives(Score number) { return prints(std::to_string(number)); }
inline JobResult ends(Ending ending) { return {.ending = ending, .read_input = true}; }
inline JobResult crashes(const std::string& errors = "") {
  return {.code = 1, .errors = errors, .read_input = true};
}
inline JobResult right(const Call& call) { return gives(call.best); }
inline JobResult one_more(const Call& call) { return gives(call.best + 1); }

inline Behaviour making(std::string_view mistake) {
  return [=](const Call& call) { return gives(call.answer_with(mistake)); };
}
inline Behaviour right_unless(bool (*applies)(const Call&), const JobResult& result) {
  return [=](const Call& call) { return applies(call) ? result : right(call); };
}

inline constexpr check::HostLimits browser{.is_slow = true,
                                           .has_other_layout = true,
                                           .has_fixed_tools = true,
                                           .lacks_gcc = true,
                                           .lacks_meters = true,
                                           .lacks_parsers = false};

// Its language is called Script. A crash names a line as "solution.s:7".
struct Script {
  Behaviour program{};
  Behaviour function{};
  const Game* game = &piles();
  Style judges = Style::program;
  check::HostLimits host{};
  languages::Build build{"/box/solution.s"};  // but for its executables
  std::string source = "one\ntwo\nthree\nfour\nfive\nsix\nsolution\n";
  bool has_memory_lenses = false;
  bool wants_steps = true;
  // For a real language, whose tools are scripted in turn.
  const char* extension = nullptr;
  std::function<JobResult(const languages::Arguments&)> tools{};
};

class Host : public judge::Host {
 public:
  explicit Host(const Script& script) : script_(script) {}

  [[nodiscard]] check::HostLimits limits() const override { return script_.host; }
  std::unique_ptr<judge::Workspace> workspace(const languages::Toolchain& toolchain) override {
    return std::make_unique<Workspace>(script_, toolchain.program);
  }

 private:
  struct Runner : check::Runner {
    Runner(const Script& played, judge::Launch how) : script(played), launch(std::move(how)) {}

    std::vector<check::Outcome> run(std::span<const Case> cases,
                                    const check::Stop& stops) override {
      std::vector<check::Outcome> outcomes;
      for (const Case& test : cases) {
        outcomes.push_back(launch.outcome_of(test, result_on(test)));
        if (stops(outcomes.size() - 1, outcomes.back())) break;
      }
      return outcomes;
    }

    [[nodiscard]] JobResult result_on(const Case& test) const {
      const judge::Job job = launch.job_for(test, false);
      const auto lens = job.environment.find("LENS");
      const Call call{&launch.problem == &problem_of(piles()) ? piles() : deck(), deal_of(test),
                      std::stoll(test.expected),
                      lens == job.environment.end() ? std::nullopt
                                                    : std::optional(Lens(std::stoi(lens->second))),
                      job};
      if (launch.style == Style::program) return script.program(call);
      JobResult result = script.function(call);
      if (!result.files.contains("answer.txt"))
        result.files["answer.txt"] = std::exchange(result.output, "");
      return result;
    }

    const Script& script;
    const judge::Launch launch;
  };

  struct Workspace : judge::Workspace {
    Workspace(const Script& played, const std::string& program)
        : judge::Workspace({program, program, {}, "javac"}, played.host), script(played) {}

    [[nodiscard]] std::string path(const std::string& name) const override {
      return "/box/" + name;
    }
    std::string put(const std::string& name, std::string_view) override { return path(name); }
    std::unique_ptr<check::Runner> runner(const judge::Launch& launch) override {
      return std::make_unique<Runner>(script, launch);
    }
    std::vector<JobResult> perform(const std::vector<judge::Job>& jobs) override {
      return {script.tools ? script.tools(jobs[0].arguments) : JobResult{}};
    }

    const Script& script;
  };

  const Script& script_;
};

inline languages::Toolchain toolchain_of(const Script& script) {
  if (script.extension != nullptr) return *languages::toolchain_for(script.extension);
  languages::Toolchain toolchain{.name = "Script",
                                 .slowness = {1, 4},
                                 .needs_no_main = true,
                                 .signs = languages::toolchain_for(".c")->signs};
  toolchain.signs.stack_overflow = {"too deep"};
  toolchain.build = [&script](const languages::Submission&, languages::Workspace&) {
    languages::Build build = script.build;
    if (script.program) build.program = languages::Executable{{"program"}};
    if (script.function) build.function = languages::Executable{{"function"}};
    return build;
  };
  if (!script.has_memory_lenses) return toolchain;
  toolchain.rebuild = [](const languages::Submission&, languages::Workspace&,
                         const languages::Build&, Style, Lens lens) {
    return std::optional(
        languages::Executable{{"rebuilt"}, {{"LENS", std::to_string(static_cast<int>(lens))}}});
  };
  return toolchain;
}

// A report, and what users see of it.
struct Judged : Report {
  const Problem& problem;

  [[nodiscard]] Json json() const { return json_of(problem, *this, {}); }
  [[nodiscard]] std::string doubt() const { return cause.doubt ? cause.doubt->id : ""; }
  [[nodiscard]] Deal deal() const { return deal_of(exhibit->run.test); }

  // With single spaces between all its words and cells.
  [[nodiscard]] std::string text(Reveal most = Reveal::cause, Translator say = {}) const {
    std::string all;
    for (const Section& section : describe(problem, *this, say)) {
      if (section.reveal > most) continue;
      all += section.title + " " + text::joined(section.paragraphs, " ") + " ";
      for (const auto& row : section.table.rows) all += text::joined(row, " ") + " ";
      all += section.listing + " ";
    }
    std::replace(all.begin(), all.end(), '\n', ' ');
    all.erase(
        std::unique(all.begin(), all.end(), [](char a, char b) { return a == ' ' && b == a; }),
        all.end());
    return all;
  }
};

inline Judged judged(const Script& script, const judge::Task& task) {
  Host host(script);
  const Problem& problem = problem_of(*script.game);
  const languages::Toolchain toolchain = toolchain_of(script);
  return {
      judge::judge(problem, task,
                   {toolchain, script.source, script.extension != nullptr ? script.extension : ""},
                   {{.style = script.judges, .wants_steps = script.wants_steps}}, host),
      problem};
}

inline const Cases& usual_suite(const Game& game) {
  static std::map<const Game*, Cases> suites;
  if (!suites.contains(&game)) suites[&game] = make_suite(game, {});
  return suites[&game];
}

inline Judged judged(const Script& script) { return judged(script, usual_suite(*script.game)); }
inline Judged judged_on(const Deal& own, const Script& script) {
  return judged(script, case_of(*script.game, own));
}

}  // namespace cardgame::scripted
