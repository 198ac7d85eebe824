// The page's way into the games: a JSON request in, a JSON reply out. types.d.ts has the shapes.
#include <nlohmann/json.hpp>

#include "games/explanation.hpp"
#include "text/strings.hpp"

namespace cardgame {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Table, alignment, rows, marked)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Section, title, paragraphs, table)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Zone, label, cards, hidden, in_play)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Choice, step, label, best)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, status, zones, choices, mark)

namespace {

using nlohmann::json;

constexpr std::size_t most_cards = 2000;

json page_messages(Translator say) {
  json messages;
  const std::string_view file = text::catalogue_file("en.txt");
  for (auto at = file.find("\npage."); at != file.npos; at = file.find("\npage.", at + 1)) {
    const std::string id(file.substr(at + 1, file.find(' ', at) - at - 1));
    messages[id] = say(id);
  }
  return messages;
}

json traps_of(const Game& game, Translator say) {
  json traps = json::array();
  for (const Mistake& mistake : game.mistakes.first_models()) {
    traps.push_back({{"id", mistake.id},
                     {"idea", mistake_text(mistake.id, "idea", say)},
                     {"lists", argument_form(game.shape, mistake.smallest)},
                     {"plain", plain_form(game.shape, mistake.smallest)},
                     {"right", game.best(mistake.smallest)},
                     {"wrong", game.mistakes.answer(mistake.smallest, mistake.rules)}});
  }
  return traps;
}

json introduce(Translator say) {
  json games;
  for (const Game& game : all_games()) {
    json examples;
    for (const Deal& deal : game.dealer.examples())
      examples.push_back(argument_form(game.shape, deal));
    const auto& methods = game.solver.methods;
    games.push_back(
        {{"name", game.name},
         {"title", say(game.message_id("title"))},
         {"source", say(game.message_id("source"))},
         {"rules", say(game.message_id("rules"))},
         {"examples", examples},
         {"size", game.dealer.play_size},
         {"step", game.shape.size_step},
         {"largest", most_cards / game.shape.size_step * game.shape.size_step},
         {"tables", std::find(methods.begin(), methods.end(), "table") != methods.end()},
         {"traps", traps_of(game, say)}});
  }
  return {{"games", games}, {"messages", page_messages(say)}};
}

text::Reading read_deal(const Game& game, const json& request) {
  const std::string typed = request.at("deal");
  text::Reading reading = game.reader(text::source_of(typed), text::ReadMode::whole).read();
  if (reading.deal.size() > most_cards)
    throw text::error("page.limit", most_cards, reading.deal.size());
  return reading;
}

json solve(const Game& game, const json& request, Translator say) {
  const text::Reading reading = read_deal(game, request);
  const Deal& deal = reading.deal;
  const std::string method = request.at("method");
  const BestGame best = game.solver.best_game(deal, {});
  Moves steps;
  for (const std::string& move : best.moves) {
    for (std::string& step : game.teacher.read_steps(move)) steps.push_back(std::move(step));
  }
  std::string warning = reading.warning ? reading.warning->message(say.language) : "";
  if (reading.expected.value_or(best.answer) != best.answer) {
    warning = say("input.differs", *reading.expected, best.answer);
  }
  std::string one_line(text::trim(plain_form(game.shape, deal)));
  text::replace_all(one_line, "\n", " ");
  return {{"answer", best.answer},
          {"sentence", say(game.message_id("answer"), best.answer)},
          {"warning", warning},
          {"deal", one_line},
          {"steps", steps},
          {"sections", explain(game, deal, best, method, say)},
          {"picture", game.teacher.draw(deal, best, method, say)}};
}

json position(const Game& game, const json& request, Translator say) {
  const Deal deal = read_deal(game, request).deal;
  const Moves steps = request.at("steps");
  const Position now = game.teacher.position(deal, steps, say);
  json reply = now;
  if (now.choices.empty()) {
    reply["review"] = review(game, deal, steps, say);
  } else {
    reply["hint"] = best_choice(now);
  }
  return reply;
}

json respond(const json& request, Translator say) {
  const std::string wanted = request.at("want");
  if (wanted == "games") return introduce(say);
  const Game& game = find_game(request.at("game").get<std::string>());
  if (wanted == "solution") return solve(game, request, say);
  if (wanted == "answer") return {{"answer", game.best(read_deal(game, request).deal)}};
  if (wanted == "position") return position(game, request, say);
  if (wanted == "lists")
    return {{"deal", argument_form(game.shape, read_deal(game, request).deal)}};
  Random random(request.at("seed"));
  return {{"deal", argument_form(game.shape, game.dealer.play_deal(request.at("size"), random))}};
}

json respond_or_refuse(const json& request) {
  const Translator say{request.at("language") == "ko" ? Language::korean : Language::english};
  try {
    return respond(request, say);
  } catch (const text::InputError& fault) {
    return {{"error", say("input.at-line", fault.line, fault.message(say.language))}};
  } catch (const Error& fault) {
    return {{"error", fault.message(say.language)}};
  }
}

}  // namespace
}  // namespace cardgame

// The reply lasts until the next call.
extern "C" const char* cardgame_answer(const char* request) {
  static std::string reply;
  reply = cardgame::respond_or_refuse(nlohmann::json::parse(request)).dump();
  return reply.c_str();
}
