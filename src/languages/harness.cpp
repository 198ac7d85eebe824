#include "languages/harness.hpp"

#include "text/json.hpp"
#include "text/strings.hpp"

namespace cardgame::languages {

std::string harness_arguments(const Shape& shape, const Deal& deal) {
  std::string lines;
  for (std::size_t field = 0; field < shape.fields.size(); ++field) {
    lines += shape.fields[field].is_list ? "list " : "number ";
    lines += join(deal.fields[field], " ") + '\n';
  }
  return lines;
}

void read_harness_answer(std::string_view written, check::Outcome& outcome) {
  constexpr std::string_view absent = "no function";
  if (written.starts_with(absent)) {
    outcome.failure = {check::Fault::no_function, Error("cause.no-function")};
    written.remove_prefix(absent.size());
  }
  outcome.answer = text::trim(written);
}

std::vector<check::Variable> read_variables(std::string_view json) {
  std::vector<check::Variable> variables;
  try {
    for (const Json& entry : json.empty() ? Json::array() : Json::parse(json)) {
      check::Variable& variable = variables.emplace_back(check::Variable{entry.at(0), "", {}});
      if (entry.at(1).is_string()) {
        entry.at(1).get_to(variable.text);
      } else {
        entry.at(1).get_to(variable.rows);
      }
    }
  } catch (const Json::exception&) {  // the solution may have written that file itself
    return {};
  }
  return variables;
}

}  // namespace cardgame::languages
