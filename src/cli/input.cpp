#include "cli/input.hpp"

#include <cstdio>
#include <memory>

#include "cli/terminal.hpp"
#include "os/files.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

using text::ReadMode;

constexpr const char* digits = "0123456789";

bool is_deal_itself(const std::string& path) {
  const std::size_t after_first = path.find_first_not_of(digits, path.find_first_of(digits));
  std::error_code fault;
  return path.find_first_of(digits, after_first) != path.npos &&
         path.find_first_of(" ,;\t\n[") != path.npos && !std::filesystem::exists(path, fault) &&
         fault != std::errc::permission_denied;
}

text::ByteSource source_for(const std::string& path) {
  if (is_deal_itself(path)) {
    const auto kept = std::make_shared<std::string>(path);
    return [kept, bytes = text::source_of(*kept)](std::span<char> buffer) { return bytes(buffer); };
  }
  // Results so far go out before each wait, so that a program can talk to --batch through pipes.
  return [bytes = os::open_source(path)](std::span<char> buffer) {
    flush();
    return bytes(buffer);
  };
}

ReadMode mode_for(const Call& call, const std::string& path) {
  if (call.has("batch")) return ReadMode::batch;
  return path == "-" && input_is_terminal() ? ReadMode::typed : ReadMode::whole;
}

}  // namespace

Error located(std::size_t line, const Message& fault, const std::string& path, Translator say,
              std::size_t deal_number) {
  std::string message = say("input.at-line", line, say(fault));
  if (deal_number > 0) message = say("input.in-deal", deal_number, message);
  if (is_deal_itself(path))
    return text::error("input.in-argument", text::printable(path, 60), message);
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
    : DealInput(call, path, source_for(path), mode_for(call, path)) {}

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
    const Error error = located(fault.line, fault, path_, say_, deal_number_);
    if (!offers_batch_ || fault.id() != "input.second-deal") throw Error(error);
    throw text::error("input.use-batch", say_(error));
  }
}

bool DealInput::has_more() {
  try {
    return batch_ && reader_.has_more();
  } catch (const text::InputError& fault) {
    throw located(fault.line, fault, path_, say_, deal_number_ + 1);
  }
}

void DealInput::compare(const text::Reading& reading, Score answer) {
  std::optional<Score> expected = reading.expected;
  try {
    if (batch_ && !expected) expected = reader_.read_result();
  } catch (const text::InputError& fault) {
    throw located(fault.line, fault, path_, say_, deal_number_ + 1);
  }
  if (expected.value_or(answer) != answer)
    warn(reading.line, Message("input.differs", *expected, answer));
}

void DealInput::warn(std::size_t line, const Message& warning) const {
  flush();
  complain(say_("input.warning", say_(located(line, warning, path_, say_, deal_number_))));
}

}  // namespace cardgame::cli
