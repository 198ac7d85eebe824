// What a command declares, and the call that it receives.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"

namespace cardgame::cli {

enum ExitCode { done = 0, negative_finding = 1, bad_call = 2, machine_fell_short = 3 };

struct Option {
  const char* name;
  const char* value = nullptr;  // its placeholder in the help; null for a flag
  const char* help = nullptr;   // a message id, if not option.NAME
};

class Call;

struct Command {
  enum class Takes { game, folder, either };

  std::string_view name;
  std::string_view operands;  // after GAME: "NEEDED", "[OPTIONAL]" or "ONE_OR_MORE..."
  std::vector<Option> options;
  std::string_view example;
  ExitCode (*run)(const Call&);
  Takes takes = Takes::game;

  [[nodiscard]] std::string first_operand() const {
    return takes == Takes::game ? "GAME" : takes == Takes::folder ? "FOLDER" : "GAME|FOLDER";
  }
};

Command solve_command();
Command verify_command();
Command check_command();
Command draft_command();
Command generate_command();
Command export_command();
Command explain_command();
Command play_command();

// Every accessor throws Error for a value that the option cannot take.
class Call {
 public:
  // `words` starts with the command's name. It is a part of `typed`, the whole command line.
  Call(const Command& command, std::span<char*> words, std::span<char* const> typed,
       Translator translator);

  // A folder stands where GAME does, or else there is a game.
  [[nodiscard]] std::optional<std::string> folder() const;
  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] Style judges_style() const;
  [[nodiscard]] std::span<const std::string> operands() const;  // after GAME
  [[nodiscard]] std::string deal_path() const;                  // the first of them, or "-"

  [[nodiscard]] bool offers(std::string_view name) const;
  [[nodiscard]] bool has(const std::string& name) const { return options_.contains(name); }
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name, std::uint64_t low,
                                                    std::uint64_t high) const;
  [[nodiscard]] std::optional<double> seconds(const std::string& name) const;
  [[nodiscard]] std::optional<std::uint64_t> seed() const;
  [[nodiscard]] std::optional<std::size_t> size() const;
  // The first choice is the default.
  [[nodiscard]] std::string_view choice(const std::string& name,
                                        const std::vector<std::string_view>& choices) const;
  void refuse_together(const std::string& first, const std::string& second) const;

  // The command line with one more flag, to be pasted into a shell.
  [[nodiscard]] std::string typed_with(std::string_view flag) const;

  Translator say;

 private:
  void choose_problem();

  const Command& command_;
  std::span<char* const> typed_;
  const char* typed_name_;  // of the command
  const Game* game_ = nullptr;
  std::vector<std::string> words_;
  std::map<std::string, std::string> options_;
};

// --help, --version and --lang.
const std::vector<Option>& common_options();

std::string general_help(const std::vector<Command>& commands, Translator say);
std::string command_help(const Command& command, Translator say);

}  // namespace cardgame::cli
