#include "kernel/host/native/system_compiler.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"
#include "kernel/device/binary_file.hpp"
#include "kernel/host/engine_choice.hpp"

namespace thc::kernel::host {
namespace {

namespace fs = std::filesystem;

// After so many failures in a row the compiler is left alone. Being too slow counts as all of them.
constexpr int most_failures = 3;
std::atomic<int> compiler_failures{0};

// The processor's features are named one by one. With -march=native the binary would depend on more
// than its key, and would not run under Valgrind.
std::vector<std::string> compiler_options(const std::string& source) {
  std::vector<std::string> options{"-std=gnu11",
                                   "-fPIC",
                                   "-shared",
                                   "-pipe",
                                   "-w",
                                   "-fwrapv",
                                   "-fno-strict-aliasing",
                                   "-ffp-contract=off",
                                   "-fno-math-errno",
                                   "-fno-trapping-math"};
  // Optimising takes a time that grows faster than the source.
  if (source.size() < 96 * KiB) {
    options.insert(options.end(), {"-O2", "-ftree-vectorize", "-funswitch-loops"});
  } else {
    options.emplace_back("-O1");
  }
#ifdef __x86_64__
  if (__builtin_cpu_supports("sse4.2")) options.emplace_back("-msse4.2");
  if (__builtin_cpu_supports("avx2")) options.emplace_back("-mavx2");
  if (__builtin_cpu_supports("fma")) options.emplace_back("-mfma");
  if (__builtin_cpu_supports("bmi2")) options.emplace_back("-mbmi2");
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq")) {
    options.insert(options.end(), {"-mavx512vl", "-mavx512bw", "-mavx512dq"});
  }
#endif
  return options;
}

std::string key_of(const std::vector<std::string>& command, const std::string& source) {
  utsname machine{};
  uname(&machine);
  struct stat compiler {};
  stat(command[0].c_str(), &compiler);
  std::string identity = text("{} {} {}", static_cast<const char*>(machine.machine),
                              compiler.st_size, compiler.st_mtime);
  for (const std::string& word : command) identity += '\0' + word;
  return digest_of(identity + '\0' + source);
}

// A private folder for the files of one compilation. The cache's is preferred, since /tmp often
// forbids running code.
class WorkFolder {
 public:
  explicit WorkFolder(const std::string& key) {
    for (const fs::path& parent :
         {make_cache_folder(), fs::path(environment_text("TMPDIR").value_or("/tmp"))}) {
      if (parent.empty()) continue;
      folder_ = fs::absolute(parent) / "libthc-XXXXXX";
      // The loader knows libraries by name, so this one has the key in it.
      const std::array names{key + ".so", std::string("kernel.c"), std::string("log")};
      for (std::size_t i = 0; i < names.size(); ++i) files_[i] = folder_ + '/' + names[i];
      if (mkdtemp(folder_.data()) == nullptr) continue;
      for (std::string& file : files_) folder_.copy(file.data(), folder_.size());
      return;
    }
    fail(ErrorCode::unavailable, "neither the kernel cache nor TMPDIR can be written");
  }
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  ~WorkFolder() {
    for (const std::string& file : files_) unlink(file.c_str());
    rmdir(folder_.c_str());
  }

  const std::string& library() const { return files_[0]; }
  const std::string& source() const { return files_[1]; }
  const std::string& log() const { return files_[2]; }

 private:
  std::string folder_;
  std::array<std::string, 3> files_;
};

void save_file(const std::string& path, const std::string& content) {
  if (!(std::ofstream(path, std::ios::binary) << content << std::flush)) {
    fail(ErrorCode::io, "cannot write {}", path);
  }
}

std::string load_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// It gets a process group of its own, so that Ctrl-C spares it and its children can be killed.
pid_t start_process(std::vector<std::string> command, const std::string& log) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  pid_t child = 0;
  const int problem = posix_spawn(&child, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (problem != 0) {
    fail(ErrorCode::compile, "{} cannot be started: {}", command[0], describe_errno(problem));
  }
  return child;
}

// Whether it succeeded. If the program has reaped it, or ignores SIGCHLD, its output has to tell.
bool wait_for_compiler(pid_t child, Interruption& interruption) {
  // Where native code was asked for, there is no interpreter to go back to.
  const std::chrono::seconds longest_compilation(chosen_engine() == EngineChoice::native ? 600
                                                                                         : 10);
  const auto deadline = std::chrono::steady_clock::now() + longest_compilation;
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    const bool is_late = std::chrono::steady_clock::now() > deadline;
    if (!is_late && !interruption.requested()) continue;
    // The check may have run code that reaped the child, whose id is then no longer ours.
    if (waitpid(child, nullptr, WNOHANG) == 0) {
      kill(-child, SIGKILL);
      while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
      }
    }
    interruption.poll();
    compiler_failures = most_failures;
    fail(ErrorCode::unavailable, "the C compiler took over {} seconds",
         longest_compilation.count());
  }
  return status == 0;
}

LoadedLibrary open_library(const std::string& path) {
  LoadedLibrary library(dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL));
  if (!library) fail(ErrorCode::compile, "the C compiler's output cannot be loaded: {}", dlerror());
  return library;
}

}  // namespace

void UnloadLibrary::operator()(void* handle) const noexcept { dlclose(handle); }

std::string find_system_compiler() {
  std::string name(environment_text("THC_HOST_COMPILER").value_or("cc"));
  const auto can_run = [](const std::string& path) {
    std::error_code ignored;
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored);
  };
  if (name.find('/') != std::string::npos) {
    if (can_run(name)) return name;
    fail(ErrorCode::unavailable, "THC_HOST_COMPILER is \"{}\", which is not a program", name);
  }
  // Relative entries are skipped, so that no `cc` is run from wherever the program happens to be.
  std::string_view rest = environment_text("PATH").value_or("/usr/bin:/bin");
  while (!rest.empty()) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    std::string path = text("{}/{}", folder, name);
    if (folder.starts_with('/') && can_run(path)) return path;
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
  }
  fail(ErrorCode::unavailable, "there is no \"{}\" in PATH", name);
}

LoadedLibrary load_c_source(const std::string& source, Interruption& interruption) {
  std::vector<std::string> command = compiler_options(source);
  command.insert(command.begin(), find_system_compiler());
  const std::string key = key_of(command, source);
  const WorkFolder folder(key);
  if (const auto binary = read_binary(key)) {
    save_file(folder.library(), *binary);
    return open_library(folder.library());
  }
  if (compiler_failures >= most_failures) {
    fail(ErrorCode::unavailable, "{} has failed or been too slow before", command[0]);
  }
  save_file(folder.source(), source);
  command.insert(command.end(), {"-o", folder.library(), folder.source(), "-lm"});
  try {
    if (!wait_for_compiler(start_process(command, folder.log()), interruption)) {
      fail(ErrorCode::compile, "{} failed: {}", command[0],
           load_file(folder.log()).substr(0, 2000));
    }
    LoadedLibrary library = open_library(folder.library());
    compiler_failures = 0;
    write_binary(key, load_file(folder.library()));
    return library;
  } catch (const Error& error) {
    if (error.code() == ErrorCode::compile) ++compiler_failures;
    throw;
  }
}

}  // namespace thc::kernel::host
