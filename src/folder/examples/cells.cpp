#include "folder/examples/cells.hpp"

#include <algorithm>
#include <cctype>

#include "text/strings.hpp"

namespace cardgame::folder {
namespace {

using Replacements = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::string with(std::string_view text, Replacements replacements) {
  std::string changed(text);
  for (const auto& [from, to] : replacements) text::replace_all(changed, from, to);
  return changed;
}

// Follows a text byte by byte, to tell what lies inside a string or an array.
class Nesting {
 public:
  void pass(char byte) {
    if (is_escaped_) {
      is_escaped_ = false;
    } else if (quote_ != 0) {
      is_escaped_ = byte == '\\';
      if (byte == quote_) quote_ = 0;
    } else if (byte == '"' || (byte == '\'' && std::isalnum(last_) == 0 && last_ < 128)) {
      quote_ = byte;
    } else {
      depth_ += static_cast<int>(byte == '[' || byte == '{') -
                static_cast<int>(byte == ']' || byte == '}');
    }
    last_ = static_cast<unsigned char>(byte);
  }
  [[nodiscard]] char quote() const { return quote_; }
  [[nodiscard]] bool is_in_array() const { return depth_ > 0; }
  [[nodiscard]] bool is_outside() const { return quote_ == 0 && depth_ <= 0; }

 private:
  int depth_ = 0;
  char quote_ = 0;
  unsigned char last_ = ' ';
  bool is_escaped_ = false;
};

std::vector<std::string> parted_by(std::string_view line, char separator) {
  std::vector<std::string> cells(1);
  Nesting nesting;
  for (const char byte : line) {
    // A tab is never part of a value, so an unclosed one does not swallow the next.
    const bool is_escaped = byte == '|' && cells.back().ends_with('\\');
    if (byte == separator && !is_escaped && (byte == '\t' || nesting.is_outside())) {
      cells.emplace_back();
      nesting = {};
    } else {
      nesting.pass(byte);
      cells.back() += byte;
    }
  }
  return cells;
}

// A spreadsheet puts a cell that has quotes into quotes, and doubles those inside.
std::string without_cell_quotes(const std::string& cell) {
  if (!cell.starts_with('"') || !cell.ends_with('"') || cell.size() < 4 ||
      !text::contains(cell, "\"\""))
    return cell;
  const std::string inside = with(cell.substr(1, cell.size() - 2), {{"\"\"", "\""}});
  return value_of_cell(inside) ? inside : cell;
}

std::string without_markdown(const std::string& cell) {
  std::string_view bare = cell;
  for (const std::string_view mark : {"**", "`"}) {
    if (bare.size() > 2 * mark.size() && bare.starts_with(mark) && bare.ends_with(mark))
      bare = bare.substr(mark.size(), bare.size() - 2 * mark.size());
  }
  return with(bare, {{"<br>", " "},
                     {"<br/>", " "},
                     {"<br />", " "},
                     {"<code>", ""},
                     {"</code>", ""},
                     {"&quot;", "\""},
                     {"&lt;", "<"},
                     {"&gt;", ">"},
                     {"&amp;", "&"},
                     {"\\|", "|"},
                     {"\\[", "["},
                     {"\\]", "]"},
                     {"\\_", "_"},
                     {"\\*", "*"}});
}

std::vector<std::string> cells_in(std::string_view line, char separator) {
  std::vector<std::string> cells;
  for (const std::string& part : parted_by(line, separator)) {
    const std::string cell(text::trim(part));
    if (cell.empty()) continue;
    cells.push_back(separator == '|' ? without_markdown(cell) : without_cell_quotes(cell));
  }
  return cells;
}

bool is_rule(std::string_view line) {
  return line.find_first_not_of("|-: \t") == line.npos && !text::is_among(line, {"-", ":"});
}

bool is_heading(std::string_view line) {
  if (line.starts_with("```")) return true;
  if (line.find_first_of("\t|") != line.npos) return false;
  const std::string words =
      text::lowercase(line.substr(std::min(line.find_first_not_of("#*[ "), line.size())));
  return line.starts_with("##") || line.starts_with("# ") || words.starts_with("입출력") ||
         words.starts_with("예제 입출력") || words.starts_with("example") || words.starts_with("※");
}

// By the row of names, which is the first line to have a bar or a tab. A string may hold a bar too.
char separator_in(std::string_view table) {
  while (!table.empty()) {
    const std::string_view line = text::trim(text::take_line(table));
    const std::size_t first = line.find_first_of("|\t\"[");
    if (first == line.npos || is_heading(line)) continue;
    return text::contains(line.substr(0, line.find('"')), "|") ? '|'
           : text::contains(line, "\t")                        ? '\t'
                                                               : ' ';
  }
  return ' ';
}

bool has_thousands(std::string_view cell) {
  if (cell.starts_with('-')) cell.remove_prefix(1);
  for (std::size_t at = 0; at < cell.size(); ++at) {
    const bool is_comma = at > 0 && (cell.size() - at) % 4 == 0;
    if (is_comma ? cell[at] != ',' : std::isdigit(static_cast<unsigned char>(cell[at])) == 0)
      return false;
  }
  return true;
}

// With JSON's quotes, brackets and words. What a string holds stays as it is.
std::string as_json(std::string_view cell) {
  std::string json;
  std::string outside;
  const auto flush = [&] {
    std::erase_if(outside, [](char byte) { return byte == '\n'; });
    json += with(text::lowercase(outside),
                 {{"{", "["}, {"}", "]"}, {"\u2212", "-"}, {", ]", "]"}, {",]", "]"}});
    outside.clear();
  };
  Nesting nesting;
  for (const char byte : cell) {
    const char before = nesting.quote();
    nesting.pass(byte);
    if (before == 0 && nesting.quote() == 0) {
      outside += byte;
      continue;
    }
    flush();
    if (before != nesting.quote()) {
      json += '"';
    } else if (byte == '\'' && json.ends_with('\\') && before == '\'') {
      json.back() = byte;
    } else {
      json += byte == '"' && before == '\'' ? "\\\"" : std::string(1, byte);
    }
  }
  flush();
  return json;
}

}  // namespace

std::vector<TableRow> rows_in(std::string_view table) {
  const std::string plain =
      with(table, {{"\u00A0", " "}, {"\u200B", ""}, {"\r\n", "\n"}, {"\r", "\n"}});
  std::vector<TableRow> rows;
  const char separator = separator_in(plain);
  std::size_t number = 0;
  for (std::string_view rest = plain; !rest.empty();) {
    std::string line(text::trim(text::take_line(rest)));
    ++number;
    if (is_heading(line) && rows.size() > 1) break;
    if (is_rule(line) || is_heading(line)) continue;
    const bool is_parted = text::contains(line, std::string(1, separator));
    const bool is_prose = !is_parted && separator != ' ' &&
                          !value_of_cell(parted_by(line, ' ')[0]) && line.find_first_of("[\"") != 0;
    const bool is_outside = rows.empty() || (separator == '|' && !text::contains(rest, "|"));
    if (is_prose && is_outside) continue;
    const std::size_t first_line = number;
    // A browser copies the line breaks within a long array.
    Nesting nesting;
    for (std::size_t passed = 0; separator != '|' && !rest.empty(); ++number) {
      while (passed < line.size()) nesting.pass(line[passed++]);
      const std::size_t next = std::min(rest.find_first_not_of(" \t"), rest.size() - 1);
      const bool goes_on = line.ends_with(',') || line.ends_with('[') || rest[next] == ']';
      if (!nesting.is_in_array() || !goes_on) break;
      line.append(" ").append(text::trim(text::take_line(rest)));
    }
    // One who adds a row by hand may not be able to type a tab.
    const bool lacks_tabs = !text::contains(line, std::string(1, separator));
    rows.push_back({first_line, cells_in(line, lacks_tabs ? ' ' : separator)});
  }
  return rows;
}

std::optional<Json> value_of_cell(std::string_view cell) {
  if (std::optional<Json> value = value_in(cell)) return value;
  if (has_thousands(cell)) return value_in(with(cell, {{",", ""}}));
  if (std::optional<Json> value = value_in(as_json(cell))) return value;
  return value_in(as_json(with(cell, {{"“", "\""}, {"”", "\""}, {"‘", "'"}, {"’", "'"}})));
}

}  // namespace cardgame::folder
