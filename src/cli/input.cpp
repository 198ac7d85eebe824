#include "cli/input.hpp"

#include <cstdio>

#include "cli/terminal.hpp"
#include "os/files.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

using text::ReadMode;

// Results so far go out before each wait, so that a program can talk to --batch through pipes.
text::ByteSource flushing(text::ByteSource source) {
  return [bytes = std::move(source)](std::span<char> buffer) {
    flush();
    return bytes(buffer);
  };
}

ReadMode mode_for(const Call& call, const std::string& path) {
  if (call.has("batch")) return ReadMode::batch;
  return path == "-" && input_is_terminal() ? ReadMode::typed : ReadMode::whole;
}

}  // namespace

Error located(const text::InputError& fault, const std::string& path, Translator say,
              std::size_t deal_number) {
  std::string message = say("input.at-line", fault.line, fault.message(say.language));
  if (deal_number > 0) message = say("input.in-deal", deal_number, message);
  return path == "-" ? text::error("input.in-stream", message)
                     : text::error("input.in-file", text::printable(path), message);
}

DealInput::DealInput(const Call& call, std::string path, text::ByteSource source, ReadMode mode)
    : say_(call.say),
      path_(std::move(path)),
      batch_(mode == ReadMode::batch),
      offers_batch_(call.offers("batch")),
      reader_(call.game().reader(std::move(source), mode,
                                 call.has("strict") ? Limits::judge : Limits::product)) {
  if (path_ != "-" || !input_is_terminal()) return;
  const Game& game = call.game();
  tell(say_(game.message_id("prompt")) + "\n" +
       plain_form(game.shape, game.dealer.examples().front()) + "\n");
}

DealInput::DealInput(const Call& call, const std::string& path)
    : DealInput(call, path, flushing(os::open_source(path)), mode_for(call, path)) {}

DealInput DealInput::before_more_input(const Call& call) {
  const auto one_byte = [](std::span<char> buffer) {
    return std::fread(buffer.data(), 1, 1, stdin);
  };
  return {call, "-", one_byte, ReadMode::typed};
}

text::Reading DealInput::read() {
  if (batch_) ++deal_number_;
  try {
    text::Reading reading = reader_.read();
    if (reading.warning) warn(reading.line, *reading.warning);
    return reading;
  } catch (const text::InputError& fault) {
    const Error error = located(fault, path_, say_, deal_number_);
    if (!offers_batch_ || fault.id() != "input.second-deal") throw Error(error);
    throw text::error("input.use-batch", error.message(say_.language));
  }
}

bool DealInput::has_more() {
  try {
    return batch_ && reader_.has_more();
  } catch (const text::InputError& fault) {
    throw located(fault, path_, say_, deal_number_ + 1);
  }
}

void DealInput::compare(const text::Reading& reading, Score answer) {
  std::optional<Score> expected = reading.expected;
  try {
    if (batch_ && !expected) expected = reader_.read_result();
  } catch (const text::InputError& fault) {
    throw located(fault, path_, say_, deal_number_ + 1);
  }
  if (expected.value_or(answer) != answer)
    warn(reading.line, text::error("input.differs", *expected, answer));
}

void DealInput::warn(std::size_t line, const Error& warning) const {
  flush();
  complain(say_("input.warning",
                located({line, warning}, path_, say_, deal_number_).message(say_.language)));
}

}  // namespace cardgame::cli
