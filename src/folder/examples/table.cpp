#include "folder/examples/table.hpp"

#include "folder/examples/cells.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::folder {
namespace {

constexpr std::size_t most_rows = 200;
constexpr std::size_t most_columns = 20;
constexpr std::size_t most_kibibytes = 256;

std::string shown(std::string_view cell) { return text::printable(cell, 40); }

// 캐시크기(cacheSize) is cacheSize.
std::string name_in(const std::string& heading) {
  const std::string_view inside = text::trim(text::between(heading, "(", ")"));
  return text::printable(inside.empty() ? heading : inside, 40);
}

bool looks_like_a_value(std::string_view cell) {
  return cell.starts_with('[') || cell.starts_with('"') || cell.starts_with("“") ||
         cell.starts_with('\'') || value_in("[" + std::string(cell) + "]");
}

class TableReader {
 public:
  TableReader(std::string_view table, const std::string& file) : file_(file) {
    if (table.size() > most_kibibytes << 10) refuse_size();
    rows_ = rows_in(table);
    // Names in parts come of a Mac's copy. Values alone may be meant so.
    if (!rows_.empty() && mapped(names(), text::with_whole_hangul) != names())
      rows_ = rows_in(text::with_whole_hangul(table));
    turn_upright();
    if (rows_.size() > most_rows + 1 || (!rows_.empty() && names().size() > most_columns))
      refuse_size();
  }

  Examples read() {
    require_a_table();
    drop_remarks();
    Examples examples{{}, std::vector<Example>(rows_.size() - 1, {Json::array(), {}})};
    for (std::size_t column = 0; column < names().size(); ++column) {
      const std::vector<Json> values = values_in(column);
      const Type type = type_of(values, column);
      const bool is_result = column + 1 == names().size();
      if (is_result) examples.signature.result = type;
      if (!is_result) examples.signature.parameters.push_back({name_in(names()[column]), type});
      for (std::size_t row = 0; row < values.size(); ++row) {
        Example& example = examples.rows[row];
        (is_result ? example.result : example.arguments.emplace_back()) =
            *as_type(values[row], type);
      }
    }
    return examples;
  }

 private:
  [[nodiscard]] const std::vector<std::string>& names() const { return rows_[0].cells; }

  [[noreturn]] void refuse_size() const {
    throw ProblemError("examples.too-large", file_, most_rows, most_columns, most_kibibytes);
  }

  // The first example is row 1.
  template <class... Values>
  [[noreturn]] void refuse(const char* id, std::size_t row, const Values&... values) const {
    throw ProblemError(id, file_, row, rows_[row].line, values...);
  }

  // Some statements have a table for each example, with a row for each name. A caption may stand
  // above each.
  void turn_upright() {
    const std::vector<std::string> head{"매개변수", "값"};
    if (rows_.empty() || names() != head) return;
    std::vector<TableRow> upright{{rows_[0].line, {}}};
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      const auto& [line, cells] = rows_[at];
      const bool is_above_a_head = at + 1 < rows_.size() && rows_[at + 1].cells == head;
      if (cells == head) upright.push_back({line, {}});
      if (cells == head || (cells.size() != 2 && is_above_a_head)) continue;
      const std::size_t example = upright.size() - 1;
      if (cells.size() != 2) throw ProblemError("examples.no-pair", file_, example, line);
      std::vector<std::string>& known = upright[0].cells;
      if (example == 1) known.push_back(cells[0]);
      if (const std::size_t column = upright.back().cells.size();
          column < known.size() && known[column] != cells[0])
        throw ProblemError("examples.other-name", file_, example, line, shown(cells[0]),
                           shown(known[column]));
      upright.back().cells.push_back(cells[1]);
    }
    rows_ = std::move(upright);
  }

  void require_a_table() const {
    if (rows_.empty()) throw ProblemError("examples.empty", file_);
    for (const std::string& name : names()) {
      if (value_of_cell(name) || name.starts_with('"'))
        throw ProblemError("examples.no-names", file_, rows_[0].line, shown(name));
    }
    if (names().size() < 2) throw ProblemError("examples.one-column", file_, rows_[0].line);
    if (rows_.size() < 2) throw ProblemError("examples.no-rows", file_);
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      const std::vector<std::string>& cells = rows_[row].cells;
      const bool lacks_only_a_remark = has_remarks() && cells.size() + 1 == names().size();
      if (cells.size() == names().size() || lacks_only_a_remark) continue;
      for (const std::string& cell : cells) {
        if (looks_like_a_value(cell) && !value_of_cell(cell))
          refuse("examples.no-value", row, shown(cell));
      }
      refuse("examples.cells", row, cells.size(), names().size());
    }
  }

  [[nodiscard]] bool has_remarks() const {
    return names().size() > 2 &&
           text::is_among(text::lowercase(names().back()), {"설명", "비고", "explanation", "note"});
  }

  // A parameter may be called `no` too, so its cells must count the rows.
  [[nodiscard]] bool has_row_numbers() const {
    if (names().size() < 3 ||
        !text::is_among(text::lowercase(names()[0]),
                        {"no", "no.", "#", "예", "예제", "번호", "입출력 예"}))
      return false;
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      if (!rows_[row].cells[0].ends_with(std::to_string(row))) return false;
    }
    return true;
  }

  void drop_remarks() {
    const std::size_t width = names().size() - (has_remarks() ? 1 : 0);
    for (TableRow& row : rows_) row.cells.resize(width);
    if (!has_row_numbers()) return;
    for (TableRow& row : rows_) row.cells.erase(row.cells.begin());
  }

  // Some statements write strings with no quotes, but then all of a column's.
  [[nodiscard]] std::vector<Json> values_in(std::size_t column) const {
    std::vector<Json> values;
    std::vector<Json> words;
    std::size_t first_word = 0;
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      const std::string& cell = rows_[row].cells[column];
      if (std::optional<Json> value = value_of_cell(cell)) {
        values.push_back(std::move(*value));
        continue;
      }
      if (looks_like_a_value(cell) || text::is_among(cell, {"null", "None"}))
        refuse("examples.no-value", row, shown(cell));
      if (words.empty()) first_word = row;
      words.emplace_back(cell);
    }
    if (!values.empty() && !words.empty())
      refuse("examples.no-value", first_word, shown(rows_[first_word].cells[column]));
    return words.empty() ? values : words;
  }

  [[nodiscard]] Type type_of(const std::vector<Json>& values, std::size_t column) const {
    TypeFinder finder;
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      const std::string cell = shown(rows_[row].cells[column]);
      const std::string name = name_in(names()[column]);
      if (!TypeFinder().add(values[row - 1])) refuse("examples.mixed", row, cell);
      const Type before = finder.type();
      if (!finder.add(values[row - 1]))
        refuse("examples.other-type", row, cell, name, name_of(before));
      if (finder.type().depth > most_depth) refuse("examples.too-deep", row, cell);
    }
    if (!finder.has_kind() && column + 1 < names().size())
      throw ProblemError("examples.only-empty", file_, name_in(names()[column]));
    return finder.type();
  }

  const std::string& file_;
  std::vector<TableRow> rows_;
};

}  // namespace

Examples read_examples(std::string_view table, const std::string& file) {
  return TableReader(table, file).read();
}

}  // namespace cardgame::folder
