#include "text/messages.hpp"

#include <optional>
#include <utility>

namespace cardgame {
namespace text {
namespace {

// A search for each message, and no index, keeps the start of the process free of work.
std::optional<std::string_view> find_pattern(Language language, std::string_view id) {
  const std::string_view file = catalogue_file(language == Language::korean ? "ko.txt" : "en.txt");
  const std::string key = "\n" + std::string(id) + " = ";
  const std::size_t found = file.find(key);  // every file starts with a comment
  if (found == std::string_view::npos) return std::nullopt;
  const std::size_t start = found + key.size();
  return file.substr(start, file.find('\n', start) - start);
}

std::string filled(std::string_view rest, const std::vector<std::string>& arguments) {
  std::string result;
  while (!rest.empty()) {
    const bool braced = rest.size() >= 3 && rest[0] == '{' && rest[2] == '}';
    const std::size_t index = braced ? static_cast<std::size_t>(rest[1] - '0') : arguments.size();
    if (index < arguments.size()) {
      result += arguments[index];
      rest.remove_prefix(3);
    } else if (rest.starts_with("\\n")) {
      result += '\n';
      rest.remove_prefix(2);
    } else {
      result += rest.front();
      rest.remove_prefix(1);
    }
  }
  return result;
}

std::string of_inputs(std::string pattern) {
  using Words = std::pair<std::string_view, std::string_view>;
  for (const auto& [from, to] :
       {Words{" a deal", " an input"}, {" deal", " input"}, {"Deal ", "Input "}}) {
    for (auto at = pattern.find(from); at != pattern.npos; at = pattern.find(from, at))
      pattern.replace(at, from.size(), to);
  }
  return pattern;
}

}  // namespace

std::string translate(Language language, std::string_view id,
                      const std::vector<std::string>& arguments) {
  return filled(find_pattern(language, id).value_or(id), arguments);
}

std::string Translator::operator()(const Message& message,
                                   std::vector<std::string> likelier_ids) const {
  likelier_ids.push_back(message.id);
  for (const std::string& id : likelier_ids) {
    auto pattern = is_general ? find_pattern(language, "any." + id) : std::nullopt;
    if (!pattern) pattern = find_pattern(language, id);
    if (pattern)
      return filled(is_general ? of_inputs(std::string(*pattern)) : *pattern, message.arguments);
  }
  return message.id;
}

}  // namespace text

Error::Error(std::string id, std::vector<std::string> arguments)
    : std::runtime_error(text::translate(Language::english, id, arguments)),
      id_(std::move(id)),
      arguments_(std::move(arguments)) {}

std::string Error::message(Language language) const {
  return text::translate(language, id_, arguments_);
}

}  // namespace cardgame
