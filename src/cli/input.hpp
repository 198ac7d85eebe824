// Deals and moves from a file or from standard input. A deal may also be the argument itself.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace cardgame::cli {

// "in file, line 3: ...", with the deal's number if that is above 0.
Error located(std::size_t line, const Message& fault, const std::string& path, Translator say,
              std::size_t deal_number = 0);

class DealInput {
 public:
  // At a terminal it says what to type. A path with several numbers that names no file is the deal.
  DealInput(const Call& call, const std::string& path);
  // From standard input, which is left unread after the deal.
  static DealInput before_more_input(const Call& call);

  // Both throw Error. Warnings go to standard error.
  text::Reading read();
  bool has_more();

  // Runs `work`. If it refuses the deal, the error says which deal that is.
  template <class Work>
  [[nodiscard]] auto about(const text::Reading& reading, Work work) const {
    try {
      return work();
    } catch (const Error& fault) {
      throw located(reading.line, fault, path_, say_, deal_number_);
    }
  }

  // Says so if the input gave another result beside the deal.
  void compare(const text::Reading& reading, Score answer);

 private:
  DealInput(const Call& call, std::string path, text::ByteSource source, text::ReadMode mode);

  void warn(std::size_t line, const Message& warning) const;

  Translator say_;
  std::string path_;
  bool batch_;
  bool offers_batch_;
  text::Reader reader_;
  std::size_t deal_number_ = 0;
};

struct MovesFile {
  Moves moves;
  std::optional<Score> answer;  // the result that the file claims
};

// moves_file.cpp. Throws InputError.
MovesFile read_moves_file(const Game& game, text::ByteSource source);

}  // namespace cardgame::cli
