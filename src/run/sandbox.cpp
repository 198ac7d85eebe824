#include "run/sandbox.hpp"

#include <glob.h>
#include <link.h>
#include <sys/statvfs.h>

#include <algorithm>

#include "languages/toolchain.hpp"
#include "run/supervisor.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::run {
namespace {

using check::mebibyte;

constexpr std::int64_t scratch_size = 256 * mebibyte;
constexpr std::size_t least_free_space = mebibyte;

void show(Arguments& arguments, const fs::path& path) {
  append(arguments, {"--ro-bind-try", path, path});
}

// Only the folders that an installation has, because a prefix may be a home folder.
std::vector<fs::path> paths_of_prefix(const fs::path& prefix) {
  std::vector<fs::path> paths = paths_matching(prefix / "*-linux-gnu");  // a compiler's sysroot
  for (const char* name :
       {"bin", "lib", "lib32", "lib64", "libexec", "include", "conf", "jre", "pyvenv.cfg"}) {
    paths.push_back(prefix / name);
  }
  return paths;
}

// What every sandbox shows. Node does not start if OpenSSL's settings are there but forbidden.
std::vector<fs::path> system_paths() {
  std::vector<fs::path> paths;
  for (const char* prefix : {"/", "/usr", "/usr/local"}) append(paths, paths_of_prefix(prefix));
  append(paths, {"/usr/share", "/etc/alternatives", "/etc/ld.so.cache", "/etc/ssl/openssl.cnf"});
  return paths;
}

// The supervisor is this program, so it needs any library that was found outside the system's.
std::vector<fs::path> own_libraries() {
  std::vector<fs::path> paths;
  const auto add = [](dl_phdr_info* library, std::size_t, void* found) {
    const std::string_view path = library->dlpi_name;
    if (text::contains(path, "/") && !path.starts_with("/lib") && !path.starts_with("/usr/lib")) {
      static_cast<std::vector<fs::path>*>(found)->push_back(fs::absolute(path));
    }
    return 0;
  };
  dl_iterate_phdr(add, &paths);
  return paths;
}

Arguments isolation(const Sandbox& sandbox) {
  Arguments arguments{sandbox.bubblewrap, "--unshare-all", "--die-with-parent",
                      "--as-pid-1",       "--cap-drop",    "ALL"};
  for (const fs::path& path : system_paths()) show(arguments, path);
  // Root's user id may write to /proc/sys even with no capabilities.
  append(arguments, {"--proc", "/proc", "--remount-ro", "/proc"});
  append(arguments, {"--dev", "/dev", "--remount-ro", "/dev"});
  if (sandbox.sizes_tmpfs) append(arguments, {"--size", std::to_string(scratch_size)});
  append(arguments, {"--tmpfs", "/scratch"});
  return arguments;
}

// Landlock hides no name, so a search of the whole PATH could stop at a program that may not run.
std::string search_path_within(const std::vector<fs::path>& readable) {
  const std::string search_path = os::environment_value("PATH");
  std::vector<std::string_view> kept;
  for (const std::string_view folder : text::split(search_path, ":")) {
    const auto opens_it = [&](const fs::path& path) {
      std::error_code fault;
      return (std::string(folder) + "/").starts_with(path.native() + "/") ||
             (path.parent_path() == folder && fs::is_regular_file(path, fault));
    };
    if (std::any_of(readable.begin(), readable.end(), opens_it)) kept.push_back(folder);
  }
  return text::joined(kept, ":");
}

// Nothing of the caller's environment but its PATH.
Arguments clean_environment(const std::string& search_path, const std::string& scratch) {
  return {"/usr/bin/env",
          "-i",
          "PATH=" + search_path + (search_path.empty() ? "" : ":") + "/usr/bin:/bin",
          "HOME=" + scratch,
          "TMPDIR=" + scratch,
          "LC_ALL=C.UTF-8",
          "PYTHONHASHSEED=0"};
}

}  // namespace

Sandbox Sandbox::with_bubblewrap() {
  Sandbox sandbox{os::find_program("bwrap")};
  if (sandbox.bubblewrap.empty()) throw MachineError("check.no-bubblewrap");
  sandbox.sizes_tmpfs =
      text::contains(os::run_tool({sandbox.bubblewrap, "--help"}).output, "--size");
  Arguments trial = isolation(sandbox);
  append(trial, {"/usr/bin/env", "-i", "/bin/true"});
  const os::ToolResult result = os::run_tool(trial);
  if (result.succeeded) return sandbox;
  throw MachineError("check.bubblewrap-fails", text::printable(text::trim(result.output), 200));
}

Sandbox Sandbox::with_landlock() { return {.landlock_version = try_confinement()}; }

std::vector<fs::path> paths_for_tool(const fs::path& program) {
  if (program.parent_path().filename() != "bin") return {program};
  const fs::path prefix = program.parent_path().parent_path();
  const bool is_system = prefix == "/" || prefix == "/usr" || prefix == "/usr/local" ||
                         program.native().starts_with("/usr/lib/") ||
                         program.native().starts_with("/usr/share/");
  return is_system ? std::vector<fs::path>() : paths_of_prefix(prefix);
}

std::vector<fs::path> paths_matching(const std::string& pattern) {
  glob_t found{};
  glob(pattern.c_str(), 0, nullptr, &found);
  std::vector<fs::path> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

SolutionFolder::SolutionFolder(Sandbox sandbox, std::vector<fs::path> shown)
    : sandbox_(std::move(sandbox)), shown_(std::move(shown)) {
  require_usable(false);
  os::make_folder(outside());
}

void SolutionFolder::offer_input_file(bool is_offered) const {
  const fs::path link = outside(check::input_file);
  if (!is_offered) {
    fs::remove(link);
  } else if (!fs::is_symlink(link)) {
    fs::create_symlink("/dev/stdin", link);
  }
}

fs::path SolutionFolder::outside(const fs::path& name) const {
  return folder_.path() / "box" / name;
}

std::string SolutionFolder::inside(const fs::path& name) const {
  return sandbox_.bubblewrap.empty() ? outside(name) : "/box" / name;
}

Grant SolutionFolder::grant(const fs::path& scratch, bool writable) const {
  if (sandbox_.landlock_version == 0) return {};
  Grant granted{sandbox_.landlock_version, system_paths(), {scratch}};
  append(granted.readable, shown_);
  (writable ? granted.writable : granted.readable).push_back(outside());
  return granted;
}

Arguments SolutionFolder::supervisor_command(bool writable) {
  std::string self = fs::read_symlink("/proc/self/exe");
  std::string scratch = folder_.path() / std::to_string(++scratch_folders_);
  Arguments arguments;
  std::string libraries = "LD_LIBRARY_PATH=/libraries";
  if (sandbox_.bubblewrap.empty()) {
    os::make_folder(scratch);
    for (const fs::path& path : own_libraries()) libraries += ":" + path.parent_path().native();
  } else {
    arguments = isolation(sandbox_);
    // /tmp is the scratch folder too, unless a tool has to be shown below it.
    const auto in_tmp = [](const fs::path& tool) { return tool.native().starts_with("/tmp/"); };
    if (std::none_of(shown_.begin(), shown_.end(), in_tmp)) {
      append(arguments, {"--symlink", "scratch", "/tmp"});
    }
    for (const fs::path& path : shown_) show(arguments, path);
    // Each alone, and elsewhere: its folder may hold anything, or lie below /tmp.
    for (const fs::path& path : own_libraries()) {
      const bool is_loader = path.filename().native().starts_with("ld-");
      append(arguments, {"--ro-bind", path, is_loader ? path : "/libraries" / path.filename()});
    }
    append(arguments, {writable ? "--bind" : "--ro-bind", outside(), "/box"});
    append(arguments, {"--ro-bind", self, "/supervisor", "--remount-ro", "/"});
    self = "/supervisor";
    scratch = "/scratch";
  }
  const Grant granted = grant(scratch, writable);
  append(arguments,
         clean_environment(granted.landlock_version == 0 ? os::environment_value("PATH")
                                                         : search_path_within(granted.readable),
                           scratch));
  // A sanitizer looks for leaks by tracing, and fails the run if it may not.
  if (granted.landlock_version != 0) arguments.emplace_back("LSAN_OPTIONS=detect_leaks=0");
  append(arguments, {libraries, self, supervisor_flag, scratch});
  append(arguments, granted.words());
  return arguments;
}

void SolutionFolder::require_usable(bool to_execute) const {
  struct statvfs disk {};
  if (statvfs(folder_.path().c_str(), &disk) != 0) return;
  if (disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < least_free_space) fail_as_full();
  if (to_execute && (disk.f_flag & ST_NOEXEC) != 0) {
    throw MachineError("check.noexec", text::printable(folder_.path().parent_path().native()));
  }
}

void SolutionFolder::fail_as_full() const {
  throw MachineError("check.folder-full", text::printable(folder_.path().parent_path().native()));
}

}  // namespace cardgame::run
