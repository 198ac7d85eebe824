#include "folder/examples/typed_call.hpp"

#include "folder/examples/cells.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::folder {
namespace {

// The arguments that it may mean, the likeliest first.
std::vector<Json> readings_of(std::string_view typed, std::size_t count) {
  typed = text::trim(typed);
  if (typed.ends_with(';')) typed.remove_suffix(1);
  if (typed.starts_with("solution(") && typed.ends_with(')'))
    typed = typed.substr(typed.find('(') + 1, typed.size() - typed.find('(') - 2);
  std::vector<Json> readings;
  // As a report shows them: a line for each, with its name.
  for (const std::string_view line : text::split(typed, "\r\n")) {
    const std::size_t sign = line.find('=');
    if (sign == line.npos || line.find_first_of("\"'") < sign) break;
    if (readings.empty()) readings.push_back(Json::array());
    readings[0].push_back(value_of_cell(text::trim(line.substr(sign + 1))).value_or(Json()));
  }
  for (const std::string& form : {"[" + std::string(typed) + "]", std::string(typed)}) {
    if (std::optional<Json> values = value_of_cell(form)) readings.push_back(std::move(*values));
  }
  Json cells = Json::array();
  for (const TableRow& row : rows_in(typed)) {
    for (const std::string& cell : row.cells) cells.push_back(value_of_cell(cell).value_or(Json()));
  }
  if (cells.size() == count + 1 && text::contains(typed, "\t")) cells.erase(count);  // its result
  readings.push_back(std::move(cells));
  return readings;
}

}  // namespace

Case typed_call(std::string_view typed, const Signature& signature) {
  const std::size_t count = signature.parameters.size();
  std::optional<Error> fault;
  for (const Json& reading : readings_of(typed, count)) {
    if (!reading.is_array() || reading.size() != count) continue;
    try {
      return call_with(written(reading), signature);
    } catch (const Error& error) {
      if (!fault && error.id() == "call.wrong-type") fault = error;
    }
  }
  throw fault.value_or(text::error("call.unreadable", signature.call(),
                                   text::printable(text::trim(typed), 40), count));
}

}  // namespace cardgame::folder
