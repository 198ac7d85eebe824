// Arguments are split by getopt_long. It reports faults as codes, so they can be told in Korean,
// and it adds nothing to the start of the process, which is most of a usual solve.
#include <fmt/format.h>
#include <getopt.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <limits>

#include "cli/command.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

// A file's name may hold bytes that would steer the terminal, or be lost in copying.
std::string word_to_paste(const std::string& word) {
  if (text::printable(word, word.size()) == word) return text::shell_word(word);
  std::string escaped;
  for (const unsigned char byte : word) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '\'' && byte != '\\' && byte != '!';
    escaped += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03o}", byte);
  }
  return "$'" + escaped + "'";
}

}  // namespace

const std::vector<Option>& common_options() {
  static const std::vector<Option> options{{"lang", "en|ko"}, {"help"}, {"version"}};
  return options;
}

Call::Call(const Command& command, std::span<char*> words, std::span<char* const> typed,
           Translator translator)
    : say(translator), command_(command), typed_(typed), typed_name_(words[0]) {
  std::vector<option> table;
  for (const auto* list : {&command.options, &common_options()}) {
    for (const Option& one : *list) {
      table.push_back(
          {one.name, one.value == nullptr ? no_argument : required_argument, nullptr, 0});
    }
  }
  table.emplace_back();

  const auto count = static_cast<int>(words.size());
  while (optind < count) {
    const std::string word = words[optind];
    const std::string name = word.substr(0, word.find('='));
    const int code = getopt_long(count, words.data(), "-:h", table.data(), nullptr);
    if (code == -1) break;  // at "--"
    // Abbreviations are refused: a later option could change what they mean.
    const bool known = std::any_of(table.begin(), table.end() - 1, [&](const option& one) {
      return name == std::string("--") + one.name;
    });
    if (code == 1) {
      words_.push_back(word);
    } else if (code == 'h') {
      options_["help"];
    } else if (!known) {
      throw text::error("usage.option", text::printable(name, 40), command.name);
    } else if (code != 0) {
      throw text::error(code == ':' ? "usage.needs-value" : "usage.takes-no-value", name);
    } else {
      options_[name.substr(2)] = optarg == nullptr ? "" : optarg;
    }
  }
  words_.insert(words_.end(), words.begin() + optind, words.end());

  if (has("help") || has("version")) return;
  if (!words_.empty()) choose_problem();
  const std::size_t named = text::split(command.operands, " ").size();
  if (words_.size() < 1 + (command.operands.starts_with('[') ? 0 : named)) {
    throw text::error("usage.too-few", command.name,
                      text::trim(command.first_operand() + " " + std::string(command.operands)));
  }
  if (operands().size() > named && !command.operands.ends_with("..."))
    throw text::error("usage.too-many", text::printable(operands()[named], 40), command.name);
}

void Call::choose_problem() {
  const std::string& word = words_[0];
  using Takes = Command::Takes;
  if (command_.takes == Takes::game ||
      (command_.takes == Takes::either && text::is_among(word, all_game_names()))) {
    game_ = &find_game(word);
    return;
  }
  std::error_code fault;
  const bool is_zip = command_.takes == Takes::either && text::lowercase(word).ends_with(".zip") &&
                      std::filesystem::is_regular_file(word, fault);
  if (!is_zip && !std::filesystem::is_directory(word, fault))
    throw text::error(command_.takes == Takes::folder ? "usage.folder" : "usage.problem",
                      text::printable(word, 200), text::joined(all_game_names(), ", "));
  say.is_general = true;
}

std::optional<std::string> Call::folder() const {
  return game_ == nullptr ? std::optional(words_[0]) : std::nullopt;
}

Style Call::judges_style() const {
  return game_ == nullptr ? Style::program : game_->called(words_[0])->style;
}

std::span<const std::string> Call::operands() const { return std::span(words_).subspan(1); }

bool Call::offers(std::string_view name) const {
  return find_by(command_.options, &Option::name, name) != nullptr;
}

std::string Call::deal_path() const { return operands().empty() ? "-" : operands()[0]; }

std::optional<std::string> Call::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  if (options_.at(name).empty()) throw text::error("usage.needs-value", "--" + name);
  return options_.at(name);
}

std::optional<std::uint64_t> Call::number(const std::string& name, std::uint64_t low,
                                          std::uint64_t high) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const auto value = text::number_in<std::uint64_t>(*given);
  if (!value || *value < low || *value > high)
    throw text::error("usage.number", name, text::printable(*given, 40), low, high);
  return value;
}

std::optional<double> Call::seconds(const std::string& name) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(given->c_str(), &end);
  if (*end == '\0' && value >= 0.001 && value <= 3600) return value;
  throw text::error("usage.seconds", name, text::printable(*given, 40), "0.001", 3600);
}

std::optional<std::uint64_t> Call::seed() const {
  return number("seed", 0, std::numeric_limits<std::uint64_t>::max());
}

std::optional<std::size_t> Call::size() const {
  const std::size_t step = game().shape.size_step;
  const auto value = number("size", step, max_cards / step * step);
  if (value && *value % step != 0) throw text::error("usage.size-step", *value, step);
  return value;
}

std::string_view Call::choice(const std::string& name,
                              const std::vector<std::string_view>& choices) const {
  const auto given = text(name);
  for (const std::string_view one : choices) {
    if (!given || one == *given) return one;
  }
  throw text::error("usage.choice", name, text::printable(*given, 40), text::joined(choices, ", "));
}

void Call::refuse_together(const std::string& first, const std::string& second) const {
  if (has(first) && has(second)) throw text::error("usage.together", first, second);
}

// The flag follows the command's name, where no "--" can come before it.
std::string Call::typed_with(std::string_view flag) const {
  std::string line;
  for (const char* word : typed_) {
    line += (line.empty() ? "" : " ") + word_to_paste(word);
    if (word == typed_name_) line.append(" ").append(flag);
  }
  return line;
}

}  // namespace cardgame::cli
