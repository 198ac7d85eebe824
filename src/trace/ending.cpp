// The run is cut into its outermost pieces of work. The one with the most code, run or not, is the
// main one: a loop that ends at once has few steps, and is the one that matters.
#include "trace/ending.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace cardgame::trace {
namespace {

using Visits = std::span<const Visit>;

bool is_jump(const Statement& one) {
  using enum Statement::Kind;
  return one.kind == breaks || one.kind == returns || one.kind == exits;
}
bool is_branch(const Statement& one) { return one.kind == Statement::Kind::branch; }
bool is_any_loop(const Statement& one) { return one.is_loop(); }
bool is_reading(const Statement& one) { return one.reads_input; }

struct Work {
  std::size_t statement;  // a loop, a recursive function, or what passed over some
  std::size_t call;
  std::size_t weight;
  std::optional<Ending> ending{};
  bool is_one_case = false;  // the only pass of a loop over the input's cases
};

class EndingFinder {
 public:
  explicit EndingFinder(const Trace& trace)
      : trace_(trace),
        outline_(trace.outline),
        ran_(statements_run(trace)),
        is_opened_(outline_.size()),
        functions_(trace.calls.size()) {
    for (const Visit& visit : trace.visits)
      functions_[visit.call] = function_of(outline_, visit.statement);
    for (std::size_t call = 0; call < functions_.size(); ++call) {
      if (!functions_[call]) continue;
      const auto [known, is_new] = is_recursive_.try_emplace(*functions_[call]);
      if (is_new) known->second = names_itself(known->first);
      known->second = known->second || depth_of(call) > 1;
    }
  }

  std::optional<Ending> find() {
    const std::vector<Work> pieces = outermost_work();
    const Work* main = nullptr;
    for (const Work& piece : pieces) {
      if (piece.weight > 0 && (main == nullptr || piece.weight >= main->weight)) main = &piece;
    }
    if (main == nullptr) return std::nullopt;
    // Of several runs of it, any may be the one that matters. But a call that is left in the file
    // is over before the judge's.
    const auto is_twin = [&](const Work& other) {
      return other.statement == main->statement && root_of(other.call) == root_of(main->call);
    };
    if (std::count_if(pieces.begin(), pieces.end(), is_twin) > 1) return std::nullopt;
    if (!main->is_one_case) return main->ending;
    is_opened_[main->statement] = true;
    return find();
  }

 private:
  [[nodiscard]] std::optional<std::size_t> caller_of(std::size_t call) const {
    const std::optional<std::size_t> from = trace_.calls[call].from;
    return from ? std::optional(trace_.steps[*from].call) : std::nullopt;
  }

  [[nodiscard]] std::size_t root_of(std::size_t call) const {
    while (const auto caller = caller_of(call)) call = *caller;
    return call;
  }

  [[nodiscard]] bool is_under(std::size_t call, std::size_t outer) const {
    std::optional<std::size_t> at = call;
    while (at && *at > outer) at = caller_of(*at);
    return at == outer;
  }

  // How many calls of its function are under way.
  [[nodiscard]] std::size_t depth_of(std::size_t call) const {
    std::size_t depth = 0;
    for (std::optional<std::size_t> at = call; at; at = caller_of(*at))
      depth += functions_[*at] == functions_[call] ? 1 : 0;
    return depth;
  }

  [[nodiscard]] bool names_itself(std::size_t function) const {
    const auto is_namesake = [&](const Statement& other) {
      return other.kind == Statement::Kind::function && other.name == outline_[function].name;
    };
    // It may only hand on to an overload, or to an inner function.
    if (std::count_if(outline_.begin(), outline_.end(), is_namesake) > 1) return false;
    Selection body = all_within(outline_, function);
    body[function] = false;
    return with_callees(outline_, body)[function];
  }

  template <class Predicate>
  [[nodiscard]] std::size_t count_in(const Selection& chosen, Predicate holds) const {
    std::size_t count = 0;
    for (std::size_t at = 0; at < outline_.size(); ++at)
      count += chosen[at] && holds(outline_[at]) ? 1 : 0;
    return count;
  }

  [[nodiscard]] std::size_t weight_of(const Selection& chosen) const {
    const Selection all = with_callees(outline_, chosen);
    return std::count(all.begin(), all.end(), true) +
           2 * (count_in(all, is_branch) + count_in(all, is_any_loop));
  }

  [[nodiscard]] std::optional<std::size_t> outermost_loop(std::size_t statement) const {
    std::optional<std::size_t> loop;
    for (std::optional<std::size_t> at = statement;
         at && outline_[*at].kind != Statement::Kind::function; at = outline_[*at].parent) {
      if (outline_[*at].is_loop() && !is_opened_[*at]) loop = at;
    }
    return loop;
  }

  [[nodiscard]] std::vector<Work> outermost_work() const {
    std::vector<Work> pieces;
    for (Visits rest = trace_.visits; !rest.empty();) {
      const Visit& first = rest.front();
      const std::optional<std::size_t> function = functions_[first.call];
      const std::optional<std::size_t> loop = outermost_loop(first.statement);
      std::size_t length = 1;
      if (function && is_recursive_.at(*function)) {
        length = length_of_call(rest);
        pieces.push_back({*function, first.call, weight_of(all_within(outline_, *function)),
                          search_ending(rest.first(length))});
      } else if (loop) {
        length = length_of_loop(*loop, rest);
        pieces.push_back(loop_work(*loop, rest.first(length)));
      } else if (std::optional<Work> skipped = skipped_work(first)) {
        pieces.push_back(std::move(*skipped));
      }
      rest = rest.subspan(length);
    }
    return pieces;
  }

  [[nodiscard]] std::size_t length_of_call(Visits rest) const {
    std::size_t length = 1;
    while (length < rest.size() && is_under(rest[length].call, rest.front().call)) ++length;
    return length;
  }

  [[nodiscard]] std::size_t length_of_loop(std::size_t loop, Visits rest) const {
    const std::size_t call = rest.front().call;
    for (std::size_t at = 0; at < rest.size(); ++at) {
      const Visit& visit = rest[at];
      if (visit.call == call ? !is_within(outline_, visit.statement, loop)
                             : !is_under(visit.call, call)) {
        return at;
      }
      if (visit.call == call && visit.statement == loop && visit.truth == false) return at + 1;
    }
    return rest.size();
  }

  [[nodiscard]] Work loop_work(std::size_t loop, Visits visits) const {
    const Statement& head = outline_[loop];
    const std::size_t call = visits.front().call;
    const Selection body = all_within(outline_, loop);
    const Selection all = with_callees(outline_, body);
    const bool reads = count_in(all, is_reading) > 0;
    const bool is_counted = head.kind == Statement::Kind::for_loop;
    const bool decides = count_in(body, is_branch) > 0;
    const bool is_nest = count_in(body, is_any_loop) > 1;
    const bool only_reads = reads && count_in(all, is_branch) == 0 && !is_nest;
    Work work{loop, call, only_reads ? 0 : weight_of(body)};

    Ending ending{Ending::Kind::loop_ends, call, &head};
    ending.count = head.kind == Statement::Kind::do_loop ? 1 : 0;
    for (const Visit& visit : visits)
      ending.count += visit.call == call && visit.statement == loop && visit.truth == true ? 1 : 0;
    const Visit& last = last_of(call, visits);
    if (last.statement != loop || last.truth != false) {
      // The end of the input is no news, and an exception or a `goto` is not followed.
      if (!is_jump(outline_[last.statement]) || (reads && !is_counted)) return work;
      ending.kind = Ending::Kind::loop_is_left;
      work.ending = with_jump(ending, last);
      return work;
    }
    work.is_one_case = reads && ending.count == 1;
    if (is_counted && !reads) work.ending = ending_of_searches(visits, work.weight);
    if (work.ending) return work;
    const bool prints = has_printed(visits);
    const bool is_routine = is_counted ? is_nest || !decides || prints : prints && !decides;
    if (reads || (is_routine && ending.count > 0 && count_in(body, is_jump) == 0)) return work;
    if (!last.quote.empty()) ending.test = &last;
    work.ending = ending;
    return work;
  }

  // A loop may do no more than look for where a search starts. Then the search is the work, if
  // there is only one, or if the same test stops each at once.
  [[nodiscard]] std::optional<Ending> ending_of_searches(Visits rest, std::size_t weight) const {
    std::optional<Ending> first;
    for (std::size_t length = 1; !rest.empty(); rest = rest.subspan(std::exchange(length, 1))) {
      const std::optional<std::size_t> function = functions_[rest.front().call];
      if (!function || !is_recursive_.at(*function)) continue;
      length = length_of_call(rest);
      const std::optional<Ending> ending = search_ending(rest.first(length));
      if (!ending || ending->test == nullptr) return std::nullopt;
      if (!first && 3 * weight_of(all_within(outline_, *function)) < weight) return std::nullopt;
      if (first && (first->count > 1 || ending->count > 1 || ending->jump != first->jump ||
                    ending->test->quote != first->test->quote)) {
        return std::nullopt;
      }
      if (!first) first = ending;
    }
    return first;
  }

  [[nodiscard]] bool has_printed(Visits visits) const {
    for (std::size_t at = visits.front().step; at < visits.back().step; ++at) {
      if (at < trace_.steps.size() && !trace_.steps[at].printed.empty()) return true;
    }
    return false;
  }

  // The call must be among them.
  static const Visit& last_of(std::size_t call, Visits visits) {
    return *std::find_if(visits.rbegin(), visits.rend(),
                         [&](const Visit& visit) { return visit.call == call; });
  }

  // Of the deepest calls, the one that returns highest up: a base case stands before a memo's test.
  [[nodiscard]] std::optional<Ending> search_ending(Visits visits) const {
    std::map<std::size_t, const Visit*> lasts;
    for (const Visit& visit : visits) {
      if (functions_[visit.call] == functions_[visits.front().call]) lasts[visit.call] = &visit;
    }
    std::size_t deepest = 0;
    for (const auto& [call, last] : lasts) deepest = std::max(deepest, depth_of(call));
    std::optional<Ending> best;
    for (const auto& [call, last] : lasts) {
      if (depth_of(call) < deepest) continue;
      Ending ending{deepest == 1 ? Ending::Kind::stops_at_once : Ending::Kind::turns_back, call};
      ending.count = deepest;
      if (outline_[last->statement].kind == Statement::Kind::returns)
        ending = with_jump(ending, *last);
      if (deepest == 1) return ending;
      if (ending.test != nullptr && (!best || ending.jump < best->jump)) best = ending;
    }
    return best;
  }

  // What an `if`, or a jump inside one, kept from ever running.
  [[nodiscard]] std::optional<Work> skipped_work(const Visit& visit) const {
    const Statement& one = outline_[visit.statement];
    const std::optional<std::size_t> function = functions_[visit.call];
    const bool leaves = is_jump(one) && one.kind != Statement::Kind::breaks;
    Ending ending{leaves ? Ending::Kind::leaves_early : Ending::Kind::skips, visit.call};
    if (leaves) ending = with_jump(ending, visit);
    if (is_branch(one) && !visit.quote.empty()) ending.test = &visit;
    if (ending.test == nullptr) return std::nullopt;
    Selection skipped(outline_.size());
    for (std::size_t at = visit.statement + 1; at < outline_.size(); ++at) {
      const std::optional<std::size_t> parent = outline_[at].parent;
      const bool is_next = leaves ? function_of(outline_, at) == function &&
                                        outline_[at].kind != Statement::Kind::function
                                  : parent == visit.statement;
      skipped[at] = !ran_[at] && (is_next || (parent && skipped[*parent]));
    }
    const Selection all = with_callees(outline_, skipped);
    bool is_work = false;
    for (std::size_t at = 0; at < outline_.size(); ++at) {
      if (!all[at] || ran_[at]) continue;
      // Such as a `main` under a test of how the file was started.
      if (!leaves && outline_[at].reads_input) return std::nullopt;
      is_work = is_work || outline_[at].is_loop() ||
                (outline_[at].kind == Statement::Kind::function && names_itself(at));
    }
    if (!is_work) return std::nullopt;
    return Work{visit.statement, visit.call, weight_of(skipped), ending};
  }

  // The latest test of that `if` in the same call, if it is told.
  [[nodiscard]] const Visit* test_before(const Visit& visit,
                                         std::optional<std::size_t> branch) const {
    if (!branch || !is_branch(outline_[*branch])) return nullptr;
    for (const Visit* at = &visit; at != trace_.visits.data();) {
      --at;
      if (at->call == visit.call && at->statement == branch)
        return at->quote.empty() ? nullptr : at;
    }
    return nullptr;
  }

  [[nodiscard]] Ending with_jump(Ending ending, const Visit& jump) const {
    ending.jump = &outline_[jump.statement];
    ending.test = test_before(jump, ending.jump->parent);
    for (const Visit* test = ending.test; test != nullptr && test->truth == false;) {
      test = test_before(*test, outline_[test->statement].parent);
      if (test != nullptr && test->truth == false)
        ending.earlier_tests.insert(ending.earlier_tests.begin(), test);
    }
    return ending;
  }

  const Trace& trace_;
  const Outline& outline_;
  Selection ran_;
  Selection is_opened_;                                // loops that count as their one pass
  std::vector<std::optional<std::size_t>> functions_;  // by call
  std::map<std::size_t, bool> is_recursive_;           // by function
};

}  // namespace

std::optional<Ending> find_ending(const Trace& trace) {
  if (trace.is_cut || trace.has_crashed) return std::nullopt;
  std::optional<Ending> ending = EndingFinder(trace).find();
  const Statement* jump = ending ? ending->jump : nullptr;
  const bool is_caught = jump != nullptr && jump->kind == Statement::Kind::exits &&
                         jump != &trace.outline[trace.visits.back().statement];
  return is_caught ? std::nullopt : ending;
}

}  // namespace cardgame::trace
