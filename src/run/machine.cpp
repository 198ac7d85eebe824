#include "run/machine.hpp"

#include <sys/resource.h>

#include <deque>
#include <future>

#include "run/process_runner.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::run {
namespace {

constexpr std::size_t most_built_mebibytes = 256;

void side_by_side(const std::vector<std::function<void()>>& tasks) {
  if (tasks.size() == 1) return tasks[0]();
  auto under_way =
      mapped(tasks, [](const auto& task) { return std::async(std::launch::async, task); });
  for (std::future<void>& one : under_way) one.get();
}

// What the sandbox must show of it.
std::vector<fs::path> paths_of(const languages::Toolchain& toolchain,
                               const languages::Installation& tools) {
  std::vector<fs::path> paths;
  const auto add = [&](const auto& more) { paths.insert(paths.end(), more.begin(), more.end()); };
  if (!tools.program.empty()) add(paths_for_tool(tools.program));
  if (tools.real_program != tools.program) add(paths_for_tool(tools.real_program));
  if (!tools.helper.empty()) add(paths_for_tool(tools.helper));
  add(tools.folders);
  for (const std::string_view pattern : toolchain.system_files)
    add(paths_matching(std::string(pattern)));
  return paths;
}

class SandboxedWorkspace : public judge::Workspace {
 public:
  SandboxedWorkspace(Machine& machine, const languages::Toolchain& toolchain,
                     const languages::Installation& installed)
      : Workspace(installed, machine.limits()),
        pool_(machine.pool),
        folder_(machine.sandbox, paths_of(toolchain, tools)) {}

  [[nodiscard]] std::string path(const std::string& name) const override {
    return folder_.inside(name);
  }

  // A file that is checked through a command may be an executable.
  std::string put(const std::string& name, std::string_view bytes) override {
    os::make_folder(folder_.outside(name).parent_path());
    os::write_file(folder_.outside(name), bytes);
    fs::permissions(folder_.outside(name), fs::perms::owner_all);
    return path(name);
  }

  std::string first_page(const std::string& name) override {
    std::string page(4096, '\0');
    os::open_source(folder_.outside(name))(page);
    return page;
  }

  std::unique_ptr<check::Runner> runner(const judge::Launch& launch) override {
    const Arguments& command = launch.executable.command;
    folder_.require_usable(command[0].starts_with(folder_.inside()) ||
                           launch.executable.starts_own_file);
    return std::make_unique<ProcessRunner>(launch, folder_, pool_);
  }

  std::vector<JobResult> run_all(const std::vector<Job>& jobs) override {
    std::vector<JobResult> results(jobs.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      for (std::size_t index = next++; index < jobs.size(); index = next++) {
        const Pool::Slot slot = pool_.take();
        results[index] = run_at_once(jobs[index]);
      }
    };
    side_by_side(std::vector<std::function<void()>>(std::min(jobs.size(), pool_.size), work));
    return results;
  }

  JobResult run_at_once(const Job& job) override {
    std::list<Worker> mine;
    if (const std::lock_guard lock(idle_mutex_); !idle_.empty())
      mine.splice(mine.end(), idle_, idle_.begin());
    if (mine.empty()) {
      folder_.require_usable(job.arguments[0].starts_with(folder_.inside()));
      mine.emplace_back(folder_, false);
    }
    mine.front().start(job);
    JobResult result = mine.front().finish();
    const std::lock_guard lock(idle_mutex_);
    idle_.splice(idle_.end(), mine);
    return result;
  }

  std::map<std::string, std::string> files() override {
    std::map<std::string, std::string> all;
    for (const auto& entry : fs::recursive_directory_iterator(folder_.outside())) {
      if (!fs::is_regular_file(entry.symlink_status())) continue;
      all[entry.path().lexically_relative(folder_.outside())] =
          os::read_file(entry, most_built_mebibytes);
    }
    return all;
  }

  void require_room(bool known_to_be_full) const override {
    if (known_to_be_full) folder_.fail_as_full();
    folder_.require_usable(false);
  }

 private:
  std::vector<JobResult> perform(const std::vector<Job>& jobs) override {
    std::vector<Pool::Slot> slots;
    for (const Job& job : jobs) {
      Pool::Slot slot = slots.empty() ? pool_.take() : pool_.try_take();
      if (!slot) break;
      if (workers_.size() == slots.size()) workers_.emplace_back(folder_, true);
      workers_[slots.size()].start(job);
      slots.push_back(std::move(slot));
    }
    std::vector<JobResult> results(slots.size());
    for (std::size_t index = 0; index < slots.size(); ++index)
      results[index] = workers_[index].finish();
    return results;
  }

  Pool& pool_;
  SolutionFolder folder_;
  std::deque<Worker> workers_;  // that may write
  std::mutex idle_mutex_;
  std::list<Worker> idle_;  // that may not
};

}  // namespace

std::optional<languages::Installation> Machine::locate(const languages::Toolchain& toolchain) {
  const std::lock_guard lock(mutex_);
  if (located_.contains(toolchain.program)) return located_.at(toolchain.program);
  fs::path program = os::find_program(toolchain.program);
  const fs::path helper = toolchain.helper.empty() ? program : os::find_program(toolchain.helper);
  if (program.empty() || helper.empty()) return std::nullopt;

  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 &&
                      limit.rlim_cur < static_cast<rlim_t>(toolchain.address_space)) {
    throw MachineError("check.address-space", toolchain.name);
  }

  std::vector<std::string> folders;
  if (!toolchain.locating.empty()) {
    Arguments asking = toolchain.locating;
    asking.insert(asking.begin(), program);
    const os::ToolResult asked = os::run_tool(asking);
    for (std::string_view rest = asked.output; !rest.empty();) {
      const std::string_view line = text::take_line(rest);
      std::error_code fault;
      if (line.starts_with('/') && fs::exists(line, fault)) folders.emplace_back(line);
    }
    if (!asked.succeeded || folders.empty()) {
      throw MachineError("check.cannot-start", program.native(),
                         text::printable(text::trim(asked.output), 400, true));
    }
    program = folders.front();
    folders.erase(folders.begin());
  }
  return located_[toolchain.program] = {
             program, fs::canonical(program), folders,
             toolchain.helper.empty() ? "" : fs::canonical(helper).native()};
}

void Machine::do_all(const std::vector<std::function<void()>>& tasks) { side_by_side(tasks); }

std::unique_ptr<judge::Workspace> Machine::workspace(const languages::Toolchain& toolchain) {
  const auto tools = toolchain.program.empty() ? languages::Installation{} : locate(toolchain);
  if (tools) return std::make_unique<SandboxedWorkspace>(*this, toolchain, *tools);
  throw MachineError("check.no-toolchain", toolchain.name, toolchain.program, toolchain.package);
}

}  // namespace cardgame::run
