#include <fcntl.h>

#include <csignal>
#include <cstdio>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "os/files.hpp"
#include "os/interrupts.hpp"
#include "run/supervisor.hpp"
#include "text/items.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

// The locale need not be installed: its name is enough.
Language locale_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string locale = os::environment_value(name);
    if (locale.empty()) continue;
    return locale.substr(0, locale.find_first_of("_.-")) == "ko" ? Language::korean
                                                                 : Language::english;
  }
  return Language::english;
}

// --lang is taken out first, so that it holds for every other fault and may stand anywhere.
void take_language(std::vector<char*>& words, Translator& say) {
  for (auto word = words.begin(); word != words.end() && *word != std::string_view("--");) {
    const std::string_view text = *word;
    if (text != "--lang" && !text.starts_with("--lang=")) {
      ++word;
      continue;
    }
    const bool apart = text == "--lang";
    if (apart && word + 1 == words.end()) throw text::error("usage.needs-value", text);
    const std::string_view code = apart ? word[1] : text.substr(text.find('=') + 1);
    if (code != "en" && code != "ko") {
      throw text::error("usage.choice", "lang", text::printable(code, 40), "en, ko");
    }
    say.language = code == "ko" ? Language::korean : Language::english;
    word = words.erase(word, word + (apart ? 2 : 1));
  }
}

ExitCode show(const std::string& text) {
  print(text);
  return done;
}

ExitCode dispatch(std::span<char* const> typed, Translator& say) {
  std::vector<char*> words(typed.begin() + 1, typed.end());
  take_language(words, say);
  os::set_reason_language(say.language);
  const std::vector<Command> commands{check_command(),    draft_command(), solve_command(),
                                      explain_command(),  play_command(),  verify_command(),
                                      generate_command(), export_command()};
  if (words.empty()) {
    tell(general_help(commands, say));
    return bad_call;
  }
  const std::string version = "cardgame " CARDGAME_VERSION "\n";
  const std::string_view first = words[0];
  const bool wants_help = first == "--help" || first == "-h" || first == "help";
  if (first == "--version") return show(version);

  const std::string_view name = wants_help && words.size() > 1 ? words[1] : first;
  const Command* command = find_by(commands, &Command::name, name);
  if (wants_help)
    return show(command == nullptr ? general_help(commands, say) : command_help(*command, say));
  if (command == nullptr) throw text::error("usage.command", text::printable(name, 40));

  const Call call(*command, words, typed, say);
  if (call.has("help")) return show(command_help(*command, say));
  return call.has("version") ? show(version) : command->run(call);
}

ExitCode run_call(std::span<char* const> typed) {
  Translator say{locale_language()};
  const auto fail = [](ExitCode code, const std::string& message) {
    std::fflush(stdout);
    complain(message);
    return code;
  };
  try {
    if (typed.size() >= 4 && typed[1] == std::string_view(run::supervisor_flag)) {
      run::supervise(typed[2], run::Grant::from_words(typed.subspan(3)));
      return done;
    }
    const ExitCode code = dispatch(typed, say);
    flush();
    return code;
  } catch (const MachineError& error) {
    return fail(machine_fell_short, say(error));
  } catch (const Error& error) {
    return fail(bad_call, say(error));
  } catch (const std::bad_alloc&) {
    return fail(machine_fell_short, say("system.no-memory"));
  } catch (const std::exception& error) {
    return fail(machine_fell_short, say("system.failed", text::printable(error.what())));
  } catch (const ClosedPipe&) {
    return machine_fell_short;
  } catch (const os::Interrupted&) {
    return machine_fell_short;
  }
}

}  // namespace
}  // namespace cardgame::cli

int main(int count, char** words) {
  // A failed write is an error to report, and a child's end is one to wait for.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  // A closed standard stream must keep failing, not become the next file that is opened.
  for (int stream = 0; stream < 3; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == 0 ? O_WRONLY : O_RDONLY);
  }
  return cardgame::cli::run_call({words, words + count});
}
