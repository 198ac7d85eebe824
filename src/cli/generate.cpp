#include "cli/command.hpp"
#include "cli/layout.hpp"
#include "cli/terminal.hpp"
#include "text/items.hpp"
#include "text/json.hpp"

namespace cardgame::cli {
namespace {

void list_families(const Call& call) {
  for (const Family& family : call.game().dealer.families) {
    const std::string name(family.name);
    const std::string about = call.say(call.game().message_id("family." + name));
    print(call.has("json") ? json_line({{"family", name}, {"about", about}})
                           : hanging(name, about, 15));
  }
}

ExitCode generate(const Call& call) {
  const Game& game = call.game();
  const auto names = mapped(game.dealer.families, &Family::name);
  const Family& family = *game.family(call.choice("family", names));
  const std::size_t size = call.size().value_or(game.dealer.play_size);
  const std::uint64_t count = call.number("count", 1, 1'000'000'000).value_or(1);
  Random random(call.seed().value_or(1));
  if (call.has("list")) {
    list_families(call);
    return done;
  }
  for (std::uint64_t made = 0; made < count; ++made) {
    const Deal deal = family.make(size, random);
    print(call.has("json") ? json_line(json_of(game.shape, deal)) : plain_form(game.shape, deal));
  }
  return done;
}

}  // namespace

Command generate_command() {
  return {"generate",
          "",
          {{"family", "F"}, {"size", "N"}, {"seed", "S"}, {"count", "K"}, {"list"}, {"json"}},
          "cardgame generate two-piles --family sawtooth --size 2000 > deal.txt",
          generate};
}

}  // namespace cardgame::cli
