#include "run/confinement.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <future>

#include "run/call_filter.hpp"

namespace cardgame::run {
namespace {

// With no new privileges, not even root gets them back by starting a program.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  const std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return syscall(SYS_capset, &header, none.data()) == 0;
}

}  // namespace

os::Arguments Grant::words() const {
  os::Arguments words{std::to_string(landlock_version)};
  for (const auto& path : readable) words.push_back("r" + path.native());
  for (const auto& path : writable) words.push_back("w" + path.native());
  return words;
}

Grant Grant::from_words(std::span<char* const> words) {
  Grant grant{std::stoi(words[0])};
  for (const std::string_view word : words.subspan(1))
    (word.starts_with('w') ? grant.writable : grant.readable).emplace_back(word.substr(1));
  return grant;
}

int try_confinement() {
  const int version = landlock_version();
  if (version == 0) throw MachineError("check.no-landlock");
  // Both bind only the thread that asks for them.
  std::async(std::launch::async, [version] {
    const os::Descriptor questions = filter_calls();
    if (!Ruleset(version).bind_this_thread()) os::fail_system("landlock_restrict_self");
  }).get();
  return version;
}

Confinement::Confinement(const Grant& grant) : landlock_version_(grant.landlock_version) {
  if (landlock_version_ == 0) return;
  const auto allow = [&](const std::filesystem::path& path, Ruleset::Use use) {
    os::Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (file.get() >= 0) allowed_.emplace_back(std::move(file), use);
  };
  for (const auto& path : grant.readable) allow(path, Ruleset::Use::read);
  for (const auto& path : grant.writable) allow(path, Ruleset::Use::write);
  for (const char* path : {"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"})
    allow(path, Ruleset::Use::device);
  // Not all of /proc, which has the command line of every process.
  for (const char* path : {"/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/uptime"})
    allow(path, Ruleset::Use::read);
  start_gatekeeper(grant.writable);
}

pid_t Confinement::spawn(const os::Arguments& arguments, const std::vector<int>& descriptors,
                         const std::map<std::string, std::string>& added_environment) const {
  if (landlock_version_ == 0) return os::spawn(arguments, descriptors, added_environment);
  const Ruleset rules(landlock_version_);
  for (const auto& [file, use] : allowed_) {
    if (!rules.allow(file.get(), use)) os::fail_system("landlock_add_rule");
  }
  return os::spawn_prepared(arguments, descriptors, added_environment, [&] {
    const int own_folder = open("/proc/self", O_PATH);  // stays open, as the others do
    return rules.allow(own_folder, Ruleset::Use::read) && rules.bind_this_thread() &&
           drop_capabilities() && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0;
  });
}

}  // namespace cardgame::run
