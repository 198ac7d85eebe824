#include "cli/command.hpp"
#include "cli/layout.hpp"

namespace cardgame::cli {
namespace {

constexpr std::size_t term_width = 24;

std::string entry(const std::string& term, const std::string& meaning) {
  return hanging("  " + term, meaning, term_width);
}

std::string options_help(const std::vector<Option>& options, Translator say) {
  std::string help;
  for (const Option& option : options) {
    const std::string name = option.name;
    help += entry("--" + name + (option.value == nullptr ? "" : std::string(" ") + option.value),
                  say(option.help == nullptr ? "option." + name : option.help));
  }
  return help;
}

std::string games_help(Translator say) {
  std::string help = "\n" + say("help.games") + "\n";
  for (const Game& game : all_games()) {
    help += entry(std::string(game.name), say(game.message_id("source")));
  }
  return help + wrapped(say("help.aliases"), 2);
}

}  // namespace

std::string general_help(const std::vector<Command>& commands, Translator say) {
  std::string help = wrapped(say("help.about")) + "\n" + say("help.usage", "COMMAND GAME ...") +
                     "\n\n" + say("help.commands") + "\n";
  for (const Command& command : commands) {
    help += entry(std::string(command.name), say("command." + std::string(command.name)));
  }
  help += games_help(say) + "\n" + say("help.options") + "\n" + options_help(common_options(), say);
  help += "\n" + say("help.example") + "\n  cardgame check 10835 solution.py\n\n";
  return help + wrapped(say("help.more")) + wrapped(say("help.exit-codes"));
}

std::string command_help(const Command& command, Translator say) {
  const std::string name(command.name);
  const std::string operands = command.operands.empty() ? "" : " " + std::string(command.operands);
  return say("help.usage", name + " " + command.first_operand() + operands) + "\n\n" +
         wrapped(say("details." + name)) +
         (command.takes == Command::Takes::folder ? "" : games_help(say)) + "\n" +
         say("help.options") + "\n" + options_help(command.options, say) +
         options_help(common_options(), say) + "\n" + say("help.example") + "\n  " +
         std::string(command.example) + "\n";
}

}  // namespace cardgame::cli
