// The page's way into the games: a JSON request in, a JSON reply out.
#include <algorithm>

#include "checking.hpp"
#include "classroom.hpp"
#include "conversation.hpp"
#include "games/coach/problems.hpp"
#include "games/explanation.hpp"
#include "intake.hpp"
#include "judge/judge.hpp"
#include "own_problem.hpp"
#include "shapes.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace cardgame {
namespace {

constexpr std::size_t most_cards = 2000;

Json page_messages(Translator say) {
  Json messages;
  for (std::string_view file = text::catalogue_file("en.txt"); !file.empty();) {
    const std::string_view line = text::take_line(file);
    const std::string id(line.substr(0, line.find(' ')));
    if (!id.starts_with("page.") && !id.starts_with("stage.")) continue;
    messages[id] = say(id);
    if (const std::string general = Translator{say.language, true}(id); general != say(id))
      messages["any." + id] = general;
  }
  return messages;
}

Json traps_of(const Game& game, Translator say) {
  Json traps = Json::array();
  for (const Mistake& mistake : game.mistakes.first_models()) {
    if (mistake.shows_nearly_always) continue;
    traps.push_back({{"title", mistake_text(mistake.id, "title", say)},
                     {"values", json_of(game.shape, mistake.smallest)},
                     {"idea", mistake_text(mistake.id, "idea", say)},
                     {"lists", argument_form(game.shape, mistake.smallest)},
                     {"plain", plain_form(game.shape, mistake.smallest)},
                     {"right", game.best(mistake.smallest)},
                     {"wrong", game.mistakes.answer(mistake.smallest, mistake.rules)}});
  }
  return traps;
}

// All that a judge would tell of the game, and nothing of its method.
Json statement_of(const Game& game, Translator say) {
  const Problem& problem = problem_of(game);
  Json limits;
  for (const auto& toolchain : languages::all_toolchains()) {
    const auto [seconds, memory] = languages::limits_for(problem, toolchain);
    limits[std::string(toolchain.name)] = {{"seconds", seconds},
                                           {"megabytes", memory / check::mebibyte}};
  }
  Json marks = Json::array();
  for (const auto& [size, points] : game.limits.marks)
    marks.push_back({{"size", size}, {"points", points}});
  Json examples;
  for (const Case& one : problem.examples()) {
    examples.push_back({{"program", text::trim(one.input)},
                        {"function", one.arguments},
                        {"answer", one.expected}});
  }
  return {{"story", say(game.message_id("statement"))},
          {"input", say(game.message_id("input"))},
          {"output", say(game.message_id("output"))},
          {"arguments", say(game.message_id("arguments"), game.dealer.judge_size)},
          {"call", problem.brief().signature.call()},
          {"limits", limits},
          {"marks", marks},
          {"examples", examples}};
}

Json introduce(Translator say) {
  Json games;
  for (const Game& game : all_games()) {
    Json examples;
    for (const Deal& deal : game.dealer.examples())
      examples.push_back(argument_form(game.shape, deal));
    Json names;
    for (const JudgeName& name : game.names)
      names.push_back({{"word", name.word}, {"style", name_of(name.style)}});
    const auto& methods = game.solver.methods;
    games.push_back(
        {{"name", game.name},
         {"names", names},
         {"fields", problem_of(game).brief().signature.parameters},
         {"title", say(game.message_id("title"))},
         {"source", say(game.message_id("source"))},
         {"rules", say(game.message_id("rules"))},
         {"statement", statement_of(game, say)},
         {"examples", examples},
         {"size", game.dealer.play_size},
         {"step", game.shape.size_step},
         {"largest", most_cards / game.shape.size_step * game.shape.size_step},
         {"tables", std::find(methods.begin(), methods.end(), "table") != methods.end()},
         {"traps", traps_of(game, say)}});
  }
  Json languages;
  for (const auto& toolchain : languages::all_toolchains()) {
    languages.push_back({{"name", toolchain.name}, {"extensions", toolchain.extensions}});
  }
  return {{"games", games},
          {"languages", languages},
          {"messages", page_messages(say)},
          {"class_limits", web::class_limits()},
          {"most_source_bytes", judge::most_source_mebibytes * check::mebibyte}};
}

text::Reading read_deal(const Game& game, const Json& request) {
  const std::string typed = request.at("deal");
  text::Reading reading = game.reader(text::source_of(typed), text::ReadMode::whole).read();
  if (reading.deal.size() > most_cards)
    throw text::error("page.limit", most_cards, reading.deal.size());
  return reading;
}

// As a link holds it.
std::string one_line(const Game& game, const Deal& deal) {
  std::string line(text::trim(plain_form(game.shape, deal)));
  text::replace_all(line, "\n", " ");
  return line;
}

Json solve(const Game& game, const Json& request, Translator say) {
  const text::Reading reading = read_deal(game, request);
  const Deal& deal = reading.deal;
  const std::string method = request.at("method");
  const BestGame best = game.solver.best_game(deal, {});
  Moves steps;
  for (const std::string& move : best.moves) {
    for (std::string& step : game.teacher.read_steps(move)) steps.push_back(std::move(step));
  }
  std::string warning = reading.warning ? say(*reading.warning) : "";
  if (reading.expected.value_or(best.answer) != best.answer) {
    warning = say("input.differs", *reading.expected, best.answer);
  }
  return {{"answer", best.answer},
          {"sentence", say(game.message_id("answer"), best.answer)},
          {"warning", warning},
          {"deal", one_line(game, deal)},
          {"steps", steps},
          {"sections", explain(game, deal, best, method, say)},
          {"picture", game.teacher.draw(deal, best, method, say)}};
}

Json position(const Game& game, const Json& request, Translator say) {
  const Deal deal = read_deal(game, request).deal;
  const Moves steps = request.at("steps");
  const Position now = game.teacher.position(deal, steps, say);
  Json reply = now;
  if (now.choices.empty()) {
    reply["review"] = review(game, deal, steps, say);
  } else {
    reply["hint"] = best_choice(now);
  }
  return reply;
}

// Its answers are worked out once. Only tests ask for fewer `cases`.
Suite usual_suite(const Problem& problem, const Json& request) {
  if (request.contains("cases"))
    return problem.suite({.count = request.at("cases").get<std::size_t>()});
  static std::map<const Problem*, Suite> suites;
  if (!suites.contains(&problem)) suites.emplace(&problem, problem.suite({}));
  return suites.at(&problem);
}

Json check_solution(const Json& request, Translator say) {
  if (request.contains("in_class")) return web::check_in_class(request);
  const std::string name = request.at("game");
  const bool has_deal = request.contains("deal");
  if (name == web::own_name) {
    const auto own = web::own_problem();
    if (!has_deal) return web::report_on(request, own->problem, own->suite);
    return web::report_on(
        request, own->problem,
        own->problem.own_case(request.at("deal"), say("page.problem.your-input")));
  }
  const Game& game = find_game(name);
  const Problem& problem = problem_of(game);
  if (!has_deal) return web::report_on(request, problem, usual_suite(problem, request));
  return web::report_on(request, problem, case_of(game, read_deal(game, request).deal));
}

Json respond(const Json& request, const std::string& bytes, Translator say) {
  const std::string wanted = request.at("want");
  if (wanted == "games") return introduce(say);
  if (wanted == "text") return {{"text", text::decode(bytes)}};
  if (wanted == "check") return check_solution(request, say);
  if (wanted.starts_with("problem-")) return web::answer_for_problem(wanted, request, say);
  if (wanted.starts_with("class-")) return web::answer_for_class(wanted, request, bytes, say);
  const Game& game = find_game(request.at("game").get<std::string>());
  if (wanted == "solution") return solve(game, request, say);
  if (wanted == "answer") {
    const Deal deal = read_deal(game, request).deal;
    return {{"answer", game.best(deal)}, {"deal", one_line(game, deal)}};
  }
  if (wanted == "position") return position(game, request, say);
  if (wanted == "lists")
    return {{"deal", argument_form(game.shape, read_deal(game, request).deal)}};
  Random random(request.at("seed"));
  return {{"deal", argument_form(game.shape, game.dealer.play_deal(request.at("size"), random))}};
}

// The reader's limits, as they are on this page.
std::string message_of(const Error& fault, Translator say) {
  std::vector<std::string> arguments = fault.arguments();
  for (const Game& game : all_games()) {
    const auto largest = [&](std::size_t limit) {
      return std::to_string(limit - limit % game.shape.size_step);
    };
    if (!arguments.empty() && arguments.back() == largest(max_cards))
      arguments.back() = largest(most_cards);
  }
  return text::translate(say.language, fault.id(), arguments);
}

// Null unless the deal is one of another game.
Json other_game(const Json& request) {
  for (const Game& game : all_games()) {
    try {
      read_deal(game, request);
      return game.name;
    } catch (const Error&) {
      continue;
    }
  }
  return nullptr;
}

Json respond_or_refuse(const Json& request, const std::string& bytes = "") {
  const Translator say{request.at("language") == "ko" ? Language::korean : Language::english};
  try {
    return respond(request, bytes, say);
  } catch (const text::InputError& fault) {
    return {{"error", say("input.at-line", fault.line, message_of(fault, say))},
            {"other_game", other_game(request)}};
  } catch (const Error& fault) {
    return {{"error", fault.message(say.language)}};
  }
}

Json converse(Json request, std::string bytes) {
  static std::map<int, web::Conversation> conversations;
  const int name = request.at("conversation");
  const std::string wanted = request.at("want");
  if (wanted == "converse") {
    request["want"] = request.at("about");
    conversations.try_emplace(name, [request] { return respond_or_refuse(request); });
  }
  Json reply = Json::object();
  if (!conversations.contains(name)) return reply;
  web::Conversation& conversation = conversations.at(name);
  if (wanted == "converse-no-more") {
    conversation.abandon();
  } else {
    reply = conversation.go_on({std::move(request["answer"]), std::move(bytes)});
  }
  if (conversation.is_over() || wanted == "converse-no-more") conversations.erase(name);
  return reply;
}

Json reply_to(Json request, std::string bytes) {
  try {
    return request.contains("conversation") ? converse(std::move(request), std::move(bytes))
                                            : respond_or_refuse(request, bytes);
  } catch (const std::exception& fault) {
    return {{"broke", fault.what()}};
  }
}

std::string last_reply;

}  // namespace
}  // namespace cardgame

// A call that changes stacks loses its result, so the reply is fetched by another.
extern "C" void cardgame_ask(const char* request, std::size_t request_size, const char* bytes,
                             std::size_t size) {
  using namespace cardgame;
  last_reply = json_line(reply_to(Json::parse(request, request + request_size), {bytes, size}));
}
extern "C" const char* cardgame_reply() { return cardgame::last_reply.c_str(); }
