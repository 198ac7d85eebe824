// From records to steps.
#include <algorithm>
#include <climits>
#include <map>
#include <utility>

#include "text/json.hpp"
#include "trace/test_watch.hpp"
#include "trace/values.hpp"

namespace cardgame::trace {
namespace {

constexpr char separator = '\x1e';
constexpr int deepest = 20;
constexpr int no_row = INT_MIN;  // of an access with one index, until its step ends

// Takes all before the next separator off `stream`, and that too.
std::string_view take_piece(std::string_view& stream) {
  const std::string_view piece = stream.substr(0, stream.find(separator));
  stream.remove_prefix(std::min(stream.size(), piece.size() + 1));
  return piece;
}

std::size_t line_in(const Json& number) { return std::max(1, number.get<int>()); }

// The solution may write records too, and what nests without end would overflow our stack.
Json record_in(std::string_view line) {
  return Json::parse(line, [](int depth, auto&&...) { return depth < deepest; });
}

class StepReader {
 public:
  StepReader(std::string_view output, std::size_t side) : output_(output), side_(side) {}

  void print_error(std::string_view text) {
    trace_.errors += text;
    printed_ += text;
  }

  // Throws Json::exception.
  void take(const Json& record) {
    const std::string kind = record.at(0);
    Step& frame = frames_.back();
    if (kind == "state") {
      frame.locals = variables_of(record.at(1));
      frame.globals = variables_of(record.at(2));
      record.at(3).get_to(frame.identities);
      watches_.back().take_state(frame);
    } else if (kind == "read" || kind == "write") {
      const bool is_row = record.size() == 3;
      const Cell cell{record.at(1), is_row ? no_row : record.at(2).get<int>(), record.back()};
      add_once(kind == "read" ? frame.reads : frame.writes, cell);
      if (kind == "read")
        watches_.back().take_read(cell.name, is_row ? std::nullopt : std::optional(cell.row),
                                  cell.column);
    } else if (kind == "line") {
      take_output();
      has_taken_output_ = false;
      end_step(frame.kind);
      frame.kind = Step::Kind::runs;
      frame.line = line_in(record.at(1));
      frame.reads = frame.writes = {};
      frame.tests = {};
      const Visit* visit = record.size() > 2 ? add_visit(record[2]) : nullptr;
      watches_.back().start(visit != nullptr ? &trace_.outline[visit->statement] : nullptr, frame);
    } else if (kind == "operand") {
      watches_.back().take_operand(record.at(1));
    } else if (kind == "test") {
      take_test(record);
    } else if (kind == "outline" && trace_.outline.empty()) {
      trace_.outline = outline_of(record.at(1));
    } else if (kind == "call") {
      enter(record);
    } else if (kind == "return" && frames_.size() > 1) {
      leave(record);
    } else if (kind == "end" && frames_.size() == 1) {
      take_output();
      end_step(frame.kind);
      frame.line = 0;
    } else if (kind == "cut") {
      trace_.is_cut = true;
    }
  }

  // A crash's message counts the instrumented lines, so it is left out.
  Trace finish(bool has_crashed) && {
    trace_.has_crashed = has_crashed;
    if (has_crashed) printed_.clear();
    do {
      has_taken_output_ = false;
      take_output();
    } while (!output_.empty());
    end_step(frames_.back().kind);
    if (!trace_.steps.empty()) trace_.steps.back().printed += printed_;
    for (std::size_t index = 0; index < trace_.steps.size(); ++index)
      trace_.calls[trace_.steps[index].call].last_step = index;
    return std::move(trace_);
  }

 private:
  static void add_once(std::vector<Cell>& cells, const Cell& cell) {
    if (std::find(cells.begin(), cells.end(), cell) == cells.end()) cells.push_back(cell);
  }

  std::size_t index_of(const Json& json) {
    const auto [known, is_new] = indices_.try_emplace(json_line(json), trace_.values.size());
    if (is_new) trace_.values.push_back(value_of(json, side_));
    return known->second;
  }

  Variables variables_of(const Json& object) {
    Variables variables;
    for (const auto& [name, json] : object.items()) variables.push_back({name, index_of(json)});
    return variables;
  }

  // What was printed between the last line's start and the next one's.
  void take_output() {
    if (std::exchange(has_taken_output_, true)) return;
    const std::string_view piece = take_piece(output_);
    trace_.output += piece;
    printed_ += piece;
  }

  // Null if the outline has no such statement.
  Visit* add_visit(std::size_t statement) {
    if (statement >= trace_.outline.size()) return nullptr;
    return &trace_.visits.emplace_back(Visit{statement, frames_.back().call, trace_.steps.size()});
  }

  void take_test(const Json& record) {
    Visit* visit = add_visit(record.at(1));
    if (visit == nullptr) return;
    visit->truth = record.at(2).get<bool>();
    watches_.back().quote(trace_, frames_.back(), *visit);
    if (!visit->quote.empty()) frames_.back().tests.push_back(trace_.visits.size() - 1);
  }

  void enter(const Json& record) {
    end_step(Step::Kind::calls);
    Call call{record.at(1), variables_of(record.at(3))};
    if (frames_.back().line > 0) call.from = trace_.steps.size() - 1;
    frames_.push_back(
        {Step::Kind::enters, line_in(record.at(2)), trace_.calls.size(), call.arguments, {}, {}});
    watches_.emplace_back();
    trace_.calls.push_back(std::move(call));
  }

  void leave(const Json& record) {
    const bool has_result = record.size() > 1;
    if (has_result) {
      trace_.calls[frames_.back().call].result = index_of(record[1]);
    } else {
      take_output();  // with a result, it is more likely the caller who prints
    }
    end_step(Step::Kind::returns);
    frames_.pop_back();
    watches_.pop_back();
  }

  // One index into a table gives a row, and two into a list a part of an item: neither is a cell.
  void keep_cells(std::vector<Cell>& accesses, const Step& step) const {
    std::erase_if(accesses, [&](const Cell& cell) {
      const Value* value = value_called(trace_, step, cell.name);
      return value != nullptr && (value->form == Value::Form::grid) == (cell.row == no_row);
    });
    for (Cell& cell : accesses) cell.row = cell.row == no_row ? 0 : cell.row;
  }

  void end_step(Step::Kind kind) {
    Step step = frames_.back();
    if (step.line == 0) return;
    step.kind = kind;
    std::erase_if(step.globals, [&](const Variable& global) {
      return find_variable(step.locals, global.name) != nullptr;
    });
    if (kind == Step::Kind::calls) step.writes.clear();
    for (auto* accesses : {&step.reads, &step.writes}) keep_cells(*accesses, step);
    step.printed = std::exchange(printed_, {});
    for (const Variable& variable : step.variables()) note_changes(variable, step);
    for (const auto& [name, value] : step.variables()) {
      if (step.identities.contains(name)) latest_[step.identities[name]] = value;
    }
    if (is_last_idle_before(step)) {
      const std::vector<std::size_t>& earlier = trace_.steps.back().tests;
      step.tests.insert(step.tests.begin(), earlier.begin(), earlier.end());
      trace_.steps.pop_back();
    }
    trace_.steps.push_back(std::move(step));
  }

  // Such as the head of a loop, before it has given its variable a value.
  [[nodiscard]] bool is_last_idle_before(const Step& next) const {
    if (trace_.steps.size() < 2) return false;
    const Step& last = trace_.steps.back();
    const Step& before = trace_.steps.end()[-2];
    return last.kind == Step::Kind::runs && last.call == next.call && last.line == next.line &&
           last.reads.empty() && last.writes.empty() && last.changes.empty() &&
           last.printed.empty() && last.locals == before.locals && last.globals == before.globals;
  }

  // Since the collection was last in sight, under any name.
  void note_changes(const Variable& variable, Step& step) const {
    const Value nothing;
    const Value& now = trace_.values[variable.value];
    if (!step.identities.contains(variable.name)) return;
    const auto latest = latest_.find(step.identities[variable.name]);
    const Value& before = latest == latest_.end() ? nothing : trace_.values[latest->second];
    if (&before == &now || step.kind == Step::Kind::enters) return;
    for (int row = 0; row < std::ssize(now.cells); ++row) {
      for (int column = 0; column < std::ssize(now.cells[row]); ++column) {
        const std::string& cell = now.cells[row][column];
        const bool is_old =
            now.form == Value::Form::set && !before.cells.empty()
                ? std::count(before.cells[0].begin(), before.cells[0].end(), cell) > 0
                : cell == cell_of(before, row, column);
        if (!is_old) step.changes.push_back({variable.name, row, column});
      }
    }
  }

  Trace trace_{.calls = {Call()}};
  std::string_view output_;
  std::size_t side_;
  // The step under way in each call. Line 0 is before the first.
  std::vector<Step> frames_{Step{Step::Kind::runs, 0, 0, {}, {}, {}}};
  std::vector<TestWatch> watches_{TestWatch()};  // one for each of those
  std::string printed_;                          // since the last step
  bool has_taken_output_ = false;
  std::map<std::string, std::size_t> indices_;
  std::map<std::int64_t, std::size_t> latest_;  // the value, by identity
};

}  // namespace

std::optional<Trace> read(std::string_view output, std::string_view errors, std::size_t side,
                          bool has_crashed) {
  StepReader reader(output, side);
  reader.print_error(take_piece(errors));
  try {
    while (!errors.empty()) {
      const std::string_view piece = take_piece(errors);
      const std::size_t end = std::min(piece.find('\n'), piece.size() - 1) + 1;
      reader.take(record_in(piece.substr(0, end)));
      reader.print_error(piece.substr(end));
    }
  } catch (const Json::exception&) {
    return std::nullopt;
  }
  Trace trace = std::move(reader).finish(has_crashed);
  return trace.steps.empty() ? std::nullopt : std::optional(std::move(trace));
}

}  // namespace cardgame::trace
