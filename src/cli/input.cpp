#include "cli/input.hpp"

#include "cli/terminal.hpp"
#include "os/files.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

text::Reader open_reader(const Call& call, const std::string& path) {
  const Game& game = call.game();
  const bool typed = path == "-" && input_is_terminal();
  if (typed) ask_for_deal(call);
  // Results so far go out before each wait, so that a program can talk to --batch through pipes.
  const auto source = [bytes = os::open_source(path)](std::span<char> buffer) {
    flush();
    return bytes(buffer);
  };
  const text::ReadMode single = typed ? text::ReadMode::typed : text::ReadMode::whole;
  return game.reader(source, call.has("batch") ? text::ReadMode::batch : single,
                     call.has("strict") ? Limits::judge : Limits::product);
}

}  // namespace

void ask_for_deal(const Call& call) {
  const Game& game = call.game();
  tell(call.say(game.message_id("prompt")) + "\n" +
       plain_form(game.shape, game.dealer.examples().front()) + "\n");
}

Error located(const text::InputError& fault, const std::string& path, Translator say,
              std::size_t deal_number) {
  std::string message = say("input.at-line", fault.line, fault.message(say.language));
  if (deal_number > 0) message = say("input.in-deal", deal_number, message);
  return path == "-" ? text::error("input.in-stream", message)
                     : text::error("input.in-file", text::printable(path), message);
}

DealInput::DealInput(const Call& call, const std::string& path)
    : say_(call.say), path_(path), batch_(call.has("batch")), reader_(open_reader(call, path)) {}

text::Reading DealInput::read() {
  if (batch_) ++deal_number_;
  try {
    text::Reading reading = reader_.read();
    if (reading.warning) warn(reading.line, *reading.warning);
    return reading;
  } catch (const text::InputError& fault) {
    throw located(fault, path_, say_, deal_number_);
  }
}

bool DealInput::has_more() {
  try {
    return batch_ && reader_.has_more();
  } catch (const text::InputError& fault) {
    throw located(fault, path_, say_, deal_number_ + 1);
  }
}

void DealInput::compare(const text::Reading& reading, Score answer) const {
  if (reading.expected.value_or(answer) == answer) return;
  warn(reading.line, text::error("input.differs", *reading.expected, answer));
}

void DealInput::warn(std::size_t line, const Error& warning) const {
  flush();
  complain(say_("input.warning",
                located({line, warning}, path_, say_, deal_number_).message(say_.language)));
}

}  // namespace cardgame::cli
