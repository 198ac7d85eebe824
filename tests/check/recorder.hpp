// Writes the records of a traced run, as an instrumented solution would; see docs/trace.md.
#pragma once

#include "check/scripted_host.hpp"

namespace cardgame::scripted {

// The piles and the table are in sight in every call, as in a closure.
class Recorder {
 public:
  explicit Recorder(const Call& call)
      : left(call.deal.fields[0]),
        right(call.deal.fields[1]),
        is_on_(call.job.environment.contains("CARDGAME_STEPS")) {
    enter("solution", 1, {{"left", left}, {"right", right}});
  }

  void enter(const char* function, int line, const Json& arguments) {
    if (!frames_.empty()) tell_state();
    frames_.push_back(arguments);
    tell({"call", function, line, arguments});
  }

  int leave(int result) {
    tell_state();
    tell({"return", result});
    frames_.pop_back();
    return result;
  }

  // Ends the last line, and starts this one.
  void line(int number) {
    tell_state();
    if (is_on_) result_.output += '\x1e';
    tell({"line", number});
  }

  int set(const char* name, int value) { return frames_.back()[name] = value; }
  void make_table(std::size_t side, int value) { dp_.assign(side, std::vector(side, value)); }

  // By how much the left card is the higher.
  int lead(int i, int j) {
    tell({"read", "left", i});
    tell({"read", "right", j});
    return left[i] - right[j];
  }

  int read(int i, int j) {
    tell({"read", "dp", i, j});
    return dp_.at(i).at(j);
  }

  void write(int i, int j, int value) {
    tell({"write", "dp", i, j});
    dp_.at(i).at(j) = value;
    for (auto& row : dp_) row = shares_rows ? dp_[i] : row;
  }

  JobResult returning(int answer) {
    result_.files["answer.txt"] = std::to_string(leave(answer));
    return result_;
  }

  std::vector<int> left;
  std::vector<int> right;
  const int n = static_cast<int>(left.size());
  bool shares_rows = false;

 private:
  void tell(const Json& record) {
    if (is_on_) result_.errors += '\x1e' + json_line(record);
  }

  void tell_state() {
    if (!is_on_) return;
    Json locals = frames_.back();
    locals.update({{"left", left}, {"right", right}, {"n", n}});
    if (!dp_.empty()) locals["dp"] = dp_;
    tell({"state", locals, Json::object(), {{"left", 1}, {"right", 2}, {"dp", 3}}});
  }

  bool is_on_;
  std::vector<std::vector<int>> dp_;
  std::vector<Json> frames_;
  JobResult result_;
};

}  // namespace cardgame::scripted
