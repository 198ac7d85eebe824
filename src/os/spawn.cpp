#include "os/spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "text/strings.hpp"

namespace cardgame::os {
namespace {

std::vector<char*> pointers_to(Arguments& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

Arguments environment_with(const std::map<std::string, std::string>& added) {
  Arguments variables;
  for (const auto& [name, value] : added) variables.push_back(name + '=' += value);
  for (char** variable = environ; *variable != nullptr; ++variable)
    variables.emplace_back(*variable);
  return variables;
}

// What posix_spawn is asked for below. The other descriptors close when the program starts.
bool set_up_child(const std::vector<int>& descriptors) {
  for (int stream = 0; stream < std::ssize(descriptors); ++stream) {
    if (dup2(descriptors[stream], stream) < 0 || fcntl(stream, F_SETFD, 0) != 0) return false;
  }
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  return close_range(descriptors.size(), ~0U, CLOSE_RANGE_CLOEXEC) == 0 && setsid() >= 0 &&
         sigprocmask(SIG_SETMASK, &none, nullptr) == 0;
}

}  // namespace

pid_t spawn(const Arguments& arguments, const std::vector<int>& descriptors,
            const std::map<std::string, std::string>& added_environment) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < std::ssize(descriptors); ++stream) {
    posix_spawn_file_actions_adddup2(&actions, descriptors[stream], stream);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, static_cast<int>(descriptors.size()));

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  Arguments words = arguments;
  Arguments variables = environment_with(added_environment);
  pid_t child = -1;
  const int fault = posix_spawn(&child, words[0].c_str(), &actions, &attributes,
                                pointers_to(words).data(), pointers_to(variables).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = fault;
  return fault == 0 ? child : -1;
}

pid_t spawn_prepared(const Arguments& arguments, const std::vector<int>& descriptors,
                     const std::map<std::string, std::string>& added_environment,
                     const std::function<bool()>& prepare) {
  Arguments words = arguments;
  Arguments variables = environment_with(added_environment);
  const std::vector<char*> word_pointers = pointers_to(words);
  const std::vector<char*> variable_pointers = pointers_to(variables);
  Pipe faults;
  const pid_t child = fork();
  if (child < 0) return -1;
  if (child == 0) {
    if (set_up_child(descriptors) && prepare())
      execve(word_pointers[0], word_pointers.data(), variable_pointers.data());
    const auto fault = static_cast<char>(errno);
    write_all(faults.writing.get(), {&fault, 1});
    _exit(1);
  }
  faults.writing = Descriptor();
  const std::string fault = read_once(faults.reading.get(), 1);
  if (fault.empty()) return child;
  waitpid(child, nullptr, 0);
  errno = fault[0] & 0xFF;
  return -1;
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_system("pipe");
  reading = Descriptor(ends[0]);
  writing = Descriptor(ends[1]);
}

ToolResult run_tool(const Arguments& arguments) {
  Pipe pipe;
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  const pid_t child = spawn(arguments, {nothing.get(), pipe.writing.get(), pipe.writing.get()});
  if (child < 0) return {false, reason_for(errno)};
  pipe.writing = Descriptor();
  std::string output;
  for (std::string piece; !(piece = read_once(pipe.reading.get(), 4096)).empty();) output += piece;
  int status = -1;
  waitpid(child, &status, 0);
  return {status == 0, output};
}

fs::path find_program(const std::string& name) {
  std::error_code fault;
  const auto runs = [&](const fs::path& path) {
    // A compiler cache poses as the compiler, but its store is outside the sandbox.
    return fs::is_regular_file(path, fault) && access(path.c_str(), X_OK) == 0 &&
           fs::canonical(path, fault).filename() != "ccache";
  };
  if (name.find('/') != std::string::npos) {
    return runs(name) ? fs::absolute(name).lexically_normal() : fs::path();
  }
  const std::string folders = environment_value("PATH");
  for (const fs::path folder : text::split(folders, ":")) {
    if (folder.is_absolute() && runs(folder / name)) return folder / name;
  }
  return {};
}

}  // namespace cardgame::os
