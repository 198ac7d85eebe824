#include "folder/folder_problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "folder/edits.hpp"
#include "folder/examples/draft.hpp"
#include "folder/examples/typed_call.hpp"
#include "text/decoder.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::folder {
namespace {

constexpr double least_assumed_seconds = 2;
constexpr double programmers_seconds = 10;  // also while a program's limit is being found
constexpr std::size_t usual_count = 100;
constexpr std::size_t usual_guesses = 500;
constexpr std::size_t least_for_each_generator = 50;

std::string whole_text_of(const Program& program) {
  return program.source +
         text::joined(mapped(program.companions.files, &languages::Companion::text), "");
}

std::string first_input_of(const Layout& layout, const Files& files) {
  if (layout.table) return written(layout.table->rows[0].arguments);
  const FixedTest* sample = find_by(layout.tests, &FixedTest::is_sample, true);
  const FixedTest* first = sample != nullptr ? sample : layout.tests.data();
  if (layout.tests.empty() || first->path.empty()) return layout.right_solutions[0].source;
  return text::joined(text::split(files.text(first->path), " \t\r\n"), " ");
}

}  // namespace

FolderProblem::FolderProblem(const Files& files, judge::Host& host, Store& store, Language language,
                             decltype(Workshop::on_work) on_work)
    : layout_(layout_of(files)),
      brief_{.title = Message("folder.title", layout_.title),
             .source = Message(""),
             .rules = Message("folder.rules"),
             .names = {},
             .limits = {.seconds = layout_.seconds.value_or(programmers_seconds),
                        .slow_languages_get_longer = layout_.seconds || !layout_.table,
                        .megabytes = layout_.megabytes,
                        .marks_by_share = true},
             .largest_size = SIZE_MAX,
             .tiny_size = 40,
             .signature = layout_.table ? layout_.table->signature : Signature(),
             .answers_in_text = true,
             .is_general = true,
             .rests_on_guesses = !layout_.guessers.empty() && layout_.generators.empty() &&
                                 std::all_of(layout_.tests.begin(), layout_.tests.end(),
                                             std::mem_fn(&FixedTest::is_sample)),
             .traits = {files.place(), layout_.title, first_input_of(layout_, files)}},
      workshop_{*this, files, host, store, {language, true}, std::move(on_work)} {
  if (!layout_.seconds && !layout_.table) {
    const double slowest = std::max(samples().slowest, other_tests().slowest);
    brief_.limits.seconds =
        std::max(least_assumed_seconds, std::ceil(layout_.time_multiplier * slowest));
  }
  const std::string seconds = fmt::format("{:g}", brief_.limits.seconds);
  brief_.source =
      Message(brief_.limits.slow_languages_get_longer ? "folder.limits" : "folder.same-limits",
              seconds, layout_.megabytes);
}

const Made& FolderProblem::samples() const {
  const Made& made = samples_.get([&] { return rounds_.fixed(*jury_, true, {}); });
  jury_->checker.build();  // a ruling comes between a solution's runs, and cannot wait for a build
  return made;
}

const Made& FolderProblem::other_tests() const {
  return other_tests_.get([&] { return rounds_.fixed(*jury_, false, examples()); });
}

Suite FolderProblem::suite(const Draw& draw) const {
  const std::size_t count = draw.count.value_or(
      std::max(usual_count, least_for_each_generator * layout_.generators.size()));
  const auto generated = [=, this, seed = draw.seed,
                          once = std::make_shared<Once<Made>>()]() -> const Cases& {
    return once->get([&] { return rounds_.generated(*jury_, {seed, count}, examples()); }).cases;
  };
  const auto grown = [=, this, once = std::make_shared<Once<Made>>()]() -> const Made& {
    return once->get([&] {
      return rounds_.grown(*jury_, {&examples(), &generated(), &other_tests().cases});
    });
  };
  const auto guessed = guesses({draw.seed, draw.count.value_or(usual_guesses)});
  Cases own = draw.own;
  sort_by(own, &Case::size);
  Suite suite(std::vector<Round>{{[this]() -> const Cases& { return examples(); }, true},
                                 {generated},
                                 {[this]() -> const Cases& { return other_tests().cases; }, true},
                                 round_of(own),
                                 {[grown]() -> const Cases& { return grown().cases; }, false, true},
                                 {[guessed]() -> const Cases& { return guessed().cases; }}});
  suite.gaps = [=, this](const Case* failure) {
    if (failure != nullptr && failure->is_guessed) {
      const bool has_two = jury_->right_solutions().size() > 1;
      return std::vector{Message(has_two ? "gap.edit-generator" : "gap.two-remedies")};
    }
    std::vector<Message> all = gaps(failure == nullptr ? &grown() : nullptr);
    if (failure == nullptr && !layout_.guessers.empty()) {
      const auto& [usable, slowest, dropped] = guessed();
      if (layout_.table) all.emplace_back("gap.like-examples");
      if (assumes_no_repeats(layout_.guessers[0].source)) all.emplace_back("gap.no-repeats");
      if (usable.size() < std::min(few_guesses, draw.count.value_or(SIZE_MAX)) ||
          dropped > 4 * usable.size())
        all.emplace_back(dropped > 0 ? "gap.few-usable" : "gap.few-guesses", usable.size(),
                         usable.size() + dropped);
    }
    return all;
  };
  return suite;
}

std::function<const Made&()> FolderProblem::guesses(Seeds seeds) const {
  return [=, this, &once = guessed_[{seeds.seed, seeds.count}]]() -> const Made& {
    return once.get([&] { return rounds_.guessed(*jury_, seeds, samples()); });
  };
}

// The failure has its verdict, whatever goes wrong here.
Case FolderProblem::shrunk(const Case& failure, Shrinking& solution) const {
  Case smallest = failure;
  Panel panel;
  double seconds = 0;
  const auto fails = [&](const std::string& input) {
    if (solution.is_spent() || seconds > seconds_for_a_search) throw SearchIsOver();
    Case one = case_of(input, *failure.origin, failure.group);
    one.is_shrunk = true;
    if (!jury_->answer_quickly(one, panel, seconds) || !solution.first_failing({one})) return false;
    smallest = one;
    return true;
  };
  check::if_found([&] {
    if (!layout_.can_be_edited() || failure.is_guessed) return std::string();
    jury_->assemble();
    if (!jury_->validators.are_watchful()) return std::string();
    panel = jury_->right_solutions();
    std::vector<std::string> legal = mapped(examples(), &Case::input);
    legal.push_back(failure.input);
    return shrink(failure.input, careful(jury_->validators.validation_in(failure.group), legal),
                  fails);
  });
  return !smallest.is_shrunk || vouches_for(smallest) ? smallest : failure;
}

bool FolderProblem::vouches_for(const Case& one) const {
  return jury_->is_sound_on(one, examples());
}

Ruling FolderProblem::rule_on(const Case& one, std::string_view answer) const {
  Ruling ruling = jury_->checker.rule_on(one, answer);
  if (ruling.accepts && !layout_.checker && !layout_.is_icpc && !layout_.table &&
      differ_in_spacing(one.expected, answer))
    ruling.objection = Message("note.spacing", workshop_.say(*one.origin));
  return ruling;
}

std::vector<Message> FolderProblem::gaps(const Made* grown) const {
  const bool has_passed = grown != nullptr;
  std::vector<Message> gaps;
  const bool has_input = layout_.tests.empty() || !layout_.tests[0].path.empty();
  if (!layout_.seconds && !layout_.table)
    gaps.emplace_back("gap.time-limit", fmt::format("{:g}", brief_.limits.seconds));
  if (!has_input) return gaps;
  if (has_passed && !layout_.foreign_generator.empty()) {
    gaps.emplace_back("gap.foreign-generator", text::printable_path(layout_.foreign_generator));
  } else if (has_passed && layout_.generators.empty() && layout_.guessers.empty()) {
    gaps.emplace_back(layout_.table ? "gap.only-examples" : "gap.no-generator");
  }
  if (has_passed && layout_.table && !brief_.rests_on_guesses)
    gaps.emplace_back("gap.calls-not-grown");
  if (layout_.table) return gaps;
  if (!layout_.foreign_validator.empty()) {
    gaps.emplace_back("gap.foreign-validator", text::printable_path(layout_.foreign_validator));
  } else if (layout_.validators.empty()) {
    gaps.emplace_back(has_passed ? "gap.not-grown" : "gap.not-shrunk");
  } else if (!layout_.can_be_edited()) {
    gaps.emplace_back("gap.no-right-solution");
  } else if (!has_passed) {
    if (!jury_->validators.are_watchful()) gaps.emplace_back("gap.lax-validator");
  } else {
    if (grown->dropped > 0) gaps.emplace_back("gap.dropped", grown->dropped);
    if (grown->dropped == 0 && grown->cases.empty()) gaps.emplace_back("gap.nothing-grew");
  }
  return gaps;
}

std::string FolderProblem::version() const {
  return version_.get([&] {
    std::string all = fmt::format("{} {} {}", layout_.seconds.value_or(0), layout_.time_multiplier,
                                  layout_.megabytes);
    std::map<std::string, std::string> prints{{"", text::fingerprint("")}};  // rows share a file
    for (const FixedTest& test : layout_.tests) {
      for (const std::string& path : {test.path, test.answer_path}) {
        if (!prints.contains(path)) prints[path] = text::fingerprint(workshop_.files.text(path));
        all += prints[path];
      }
    }
    for (const auto* programs :
         {&layout_.right_solutions, &layout_.generators, &layout_.guessers, &layout_.validators}) {
      for (const Program& one : *programs) all += text::fingerprint(whole_text_of(one));
    }
    for (const Group& group : layout_.groups)
      all += text::joined(languages::joined({group.checker_flags, group.validator_flags}), " ");
    return text::fingerprint(all + (layout_.checker ? whole_text_of(*layout_.checker) : ""));
  });
}

Json FolderProblem::as_json(const Case& one) const {
  return {{"input", one.input}, {"expected", one.expected}};
}

Case FolderProblem::own_case(std::string input, const std::string& name, std::uint64_t seed) const {
  Cases cases{layout_.table ? typed_call(input, brief_.signature)
                            : case_of(std::move(input), Message(""))};
  cases[0].origin = Message("origin.own", name);
  const auto words = text::split(cases[0].input, " \n");
  for (const Made* round : {&samples(), &other_tests()}) {
    for (const Case& known : round->cases) {
      if (layout_.right_solutions.empty() ? text::split(known.input, " \n") == words
                                          : known.input == cases[0].input)
        return known;
    }
  }
  // One that a report has shown is still a guess when it is run alone.
  for (const Case& guess : guesses({seed, usual_guesses})().cases) {
    if (guess.input == cases[0].input) return guess;
  }
  if (layout_.right_solutions.empty()) throw ProblemError("folder.no-answer", name);
  jury_->assemble();
  jury_->validators.require_legal(cases);
  jury_->answer(cases, false);
  cases[0].may_be_heavy = true;
  return cases[0];
}

}  // namespace cardgame::folder
