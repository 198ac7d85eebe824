#include "folder/rounds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "folder/edits.hpp"
#include "text/decoder.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::folder {
namespace {

constexpr std::size_t most_seed_bytes = 2000;

std::string with_judges_line_breaks(std::string text) {
  text::replace_all(text, "\r\n", "\n");
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

// The first of each input, unless it is among the `earlier`.
Cases first_of_each(Cases cases, const Cases& earlier) {
  Inputs seen;
  for (const Case& one : earlier) seen.insert(one.input);
  std::vector<Case*> firsts;
  for (Case& one : cases) {
    if (seen.insert(one.input).second) firsts.push_back(&one);
  }
  return mapped(firsts, [](Case* one) { return std::move(*one); });
}

Cases distinct(Cases cases, const Cases& earlier) {
  sort_by(cases, [](const Case& one) { return one.input.size(); });
  return first_of_each(std::move(cases), earlier);
}

Made settled(Cases cases, const Cases& earlier, Jury& jury, bool are_samples) {
  cases = distinct(std::move(cases), earlier);
  jury.validators.require_legal(cases);
  Made made{distinct(std::move(cases), earlier)};  // that may have tidied some
  made.slowest = jury.answer(made.cases, are_samples);
  if (earlier.empty()) jury.checker.require_watchful(made.cases);
  return made;
}

std::string packed(const Made& made) {
  Json cases = Json::array();
  for (const Case& one : made.cases) {
    cases.push_back(
        Json::array({one.input, one.origin->id, one.origin->arguments, one.group, one.expected,
                     one.may_be_heavy, one.is_hard_here, one.answered_by.value_or(SIZE_MAX),
                     one.arguments, one.size, one.is_guessed}));
  }
  std::string bytes;
  Json::to_msgpack(Json::array({std::move(cases), made.slowest, made.dropped}), bytes);
  return bytes;
}

Made unpacked(const std::string& bytes) {
  const Json all = Json::from_msgpack(bytes);
  Made made{{}, all[1], all[2]};
  for (const Json& parts : all[0]) {
    Case& one = made.cases.emplace_back(case_of(parts[0], Error(parts[1], parts[2]), parts[3]));
    one.expected = parts[4];
    one.may_be_heavy = parts[5];
    one.is_hard_here = parts[6];
    if (parts[7] != SIZE_MAX) one.answered_by = parts[7];
    one.arguments = parts[8];
    one.size = parts[9];
    one.is_guessed = parts[10];
  }
  return made;
}

}  // namespace

Case case_of(std::string input, Message origin, std::size_t group) {
  constexpr std::size_t letters_in_a_word = 8;
  Case one{with_judges_line_breaks(std::move(input)), "", ""};
  one.size = std::max(words_in(one.input), one.input.size() / letters_in_a_word);
  one.origin = std::move(origin);
  one.group = group;
  return one;
}

Case Rounds::case_from(std::string input, const Message& origin, std::size_t group) const {
  if (!layout_.table) return case_of(std::move(input), origin, group);
  try {
    Case one = call_with(input, layout_.table->signature);
    one.origin = origin;
    return one;
  } catch (const Error& fault) {
    throw ProblemError("folder.bad-call", workshop_.say(origin), workshop_.say(fault));
  }
}

Made Rounds::kept(Store::Key key, const std::function<Made()>& make) const {
  for (const Program& one : layout_.right_solutions) add_to_key(one, key);
  for (const Program& one : layout_.validators) add_to_key(one, key);
  if (layout_.checker) add_to_key(*layout_.checker, key);
  const JudgeLimits& limits = workshop_.problem.brief().limits;
  Json rules = Json::array({layout_.is_icpc, limits.seconds, limits.megabytes,
                            workshop_.problem.brief().signature.declaration()});
  for (const Group& group : layout_.groups)
    rules.push_back(Json::array({group.validator_flags, group.checker_flags}));
  const std::string settings = json_line(rules);
  key.push_back(settings);

  if (const std::optional<std::string> bytes = workshop_.store.find(key)) return unpacked(*bytes);
  Made made = make();
  const auto is_in_doubt = [](const Case& one) { return one.doubt.has_value(); };
  if (std::none_of(made.cases.begin(), made.cases.end(), is_in_doubt))
    workshop_.store.keep(key, [&] { return packed(made); });
  return made;
}

std::string Rounds::text_in(const FixedTest& test, bool is_answer) const {
  if (test.row > 0) {
    const Example& example = layout_.table->rows[test.row - 1];
    return written(is_answer ? example.result : example.arguments);
  }
  const std::string& path = is_answer ? test.answer_path : test.path;
  std::string text = path.empty() ? "" : workshop_.files.text(path);
  if (!layout_.table || !is_answer || path.empty()) return text;
  const std::optional<Json> value = value_in(text);
  if (!value) throw ProblemError("folder.bad-result", workshop_.files.shown(path));
  return written(*value);
}

Made Rounds::fixed(Jury& jury, bool samples, const Cases& earlier) const {
  std::vector<const FixedTest*> tests;
  std::deque<std::string> texts;  // an input and an answer for each
  Store::Key key{"fixed"};
  std::size_t bytes = 0;
  for (const FixedTest& test : layout_.tests) {
    if (test.is_sample != samples) continue;
    tests.push_back(&test);
    for (const bool is_answer : {false, true}) {
      key.push_back(texts.emplace_back(text_in(test, is_answer)));
      if ((bytes += texts.back().size()) > most_round_mebibytes << 20)
        throw ProblemError("folder.too-much", workshop_.files.shown(""), most_round_mebibytes);
    }
    key.insert(key.end(), {test.path, test.answer_path});
    if (test.printer) add_to_key(*test.printer, key);
  }
  if (tests.empty()) return {};
  for (const Case& one : earlier) key.push_back(one.input);

  return kept(key, [&] {
    jury.assemble();
    Cases cases;
    for (std::size_t index = 0; index < tests.size(); ++index) {
      const FixedTest& test = *tests[index];
      const std::string name = text::printable_path(test.path);
      const Message origin = test.row > 0
                                 ? Message("origin.example", test.row)
                                 : Message(name.empty() ? "origin.none" : "origin.file", name);
      Case& one =
          cases.emplace_back(test.printer ? printed_by(*test.printer, {{}})[0]
                                          : case_from(texts[2 * index], origin, test.group));
      one.expected =
          layout_.table ? texts[2 * index + 1] : with_judges_line_breaks(texts[2 * index + 1]);
      one.may_be_heavy = true;
      one.is_marked = !test.answer_path.empty();
    }
    // Of two with one input, the one with an answer stays.
    std::stable_partition(cases.begin(), cases.end(), std::mem_fn(&Case::is_marked));
    return settled(std::move(cases), earlier, jury, samples);
  });
}

Made Rounds::kept_draw(std::string_view kind, const std::vector<Program>& generators, Seeds seeds,
                       const Cases& earlier, const std::function<Made()>& make) const {
  if (generators.empty()) return {};
  const std::string draw = fmt::format("{} {}", seeds.seed, seeds.count);
  Store::Key key{kind, draw};
  for (const Program& one : generators) add_to_key(one, key);
  for (const Case& one : earlier) key.push_back(one.input);
  return kept(key, make);
}

Made Rounds::generated(Jury& jury, Seeds seeds, const Cases& earlier) const {
  return kept_draw("generated", layout_.generators, seeds, earlier, [&] {
    return settled(drawn(jury, layout_.generators, seeds), earlier, jury, false);
  });
}

// They are answered in the order of their seeds, so that those which are reached are of all sizes.
Made Rounds::guessed(Jury& jury, Seeds seeds, const Made& samples) const {
  return kept_draw("guessed", layout_.guessers, seeds, samples.cases, [&] {
    Cases cases = first_of_each(drawn(jury, layout_.guessers, seeds), samples.cases);
    const std::size_t count = cases.size();
    for (Case& one : cases) one.is_guessed = true;
    jury.validators.drop_illegal(cases);
    jury.answer_guesses(cases, samples.slowest);
    return Made{distinct(cases, {}), 0, count - cases.size()};
  });
}

Made Rounds::grown(Jury& jury, const std::vector<const Cases*>& earlier) const {
  std::vector<std::string> seeds;
  std::optional<std::size_t> group;
  Inputs old;
  for (const Cases* round : earlier) {
    for (const Case& one : *round) {
      old.insert(one.input);
      if (one.input.empty() || one.input.size() > most_seed_bytes ||
          one.group != group.value_or(one.group))
        continue;
      group = one.group;
      seeds.push_back(one.input);
    }
  }
  if (!group || !layout_.can_be_edited()) return {};
  Store::Key key{"grown"};
  key.insert(key.end(), seeds.begin(), seeds.end());

  return kept(key, [&] {
    if (!jury.validators.are_watchful()) return Made();
    const Validate validate = careful(jury.validators.validation_in(*group), seeds);
    const std::vector<Growth> plans =
        growths(seeds, validate, !layout_.validators[0].toolchain->needs_no_main);
    Cases grown(plans.size());  // one that is not kept stays without an origin
    std::atomic<std::size_t> dropped = 0;
    std::vector<std::function<void()>> tasks;
    for (std::size_t at = 0; at < plans.size(); ++at) {
      tasks.emplace_back([&, at] {
        Case one = case_of(plans[at](), Message("origin.grown"), *group);
        if (old.contains(one.input)) return;
        one.may_be_heavy = true;
        Panel panel = jury.right_solutions();
        double seconds = 0;
        if (jury.answer_quickly(one, panel, seconds)) {
          grown[at] = std::move(one);
        } else {
          ++dropped;
        }
      });
    }
    workshop_.host.do_all(tasks);
    std::erase_if(grown, [](const Case& one) { return !one.origin; });
    return Made{.cases = distinct(std::move(grown), {}), .dropped = dropped};
  });
}

}  // namespace cardgame::folder
