#include "backend/cuda/nvrtc.hpp"

#include <dlfcn.h>
#include <glob.h>
#include <sys/stat.h>

#include <algorithm>
#include <sstream>
#include <vector>

#include "backend/cuda/driver.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "base/shared_library.hpp"
#include "base/system_file.hpp"

namespace thc::backend::cuda {
namespace {

std::vector<std::string> split_text(const std::string& whole, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(whole);
  for (std::string part; std::getline(stream, part, separator);) {
    if (!part.empty()) parts.push_back(part);
  }
  return parts;
}

// Appends the folders that match `pattern` under `root`, which is taken literally.
void add_matches(std::vector<std::string>& folders, std::optional<std::string_view> root,
                 const char* pattern) {
  if (!root) return;
  std::string escaped;
  for (const char letter : *root) (letter == '/' ? escaped : escaped += '\\') += letter;
  glob_t found{};
  const std::unique_ptr<glob_t, void (*)(glob_t*)> owner(&found, globfree);
  if (glob((escaped + pattern).c_str(), 0, nullptr, &found) != 0) return;
  folders.insert(folders.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
}

std::vector<std::string> nvrtc_folders() {
  auto folders = split_text(std::string(environment_text("LD_LIBRARY_PATH").value_or("")), ':');
  add_matches(folders, environment_text("CUDA_HOME").value_or("/usr/local/cuda"), "/lib64");
  for (const char* pattern : {"/lib/*-linux-gnu", "/lib64", "/local/cuda-*/lib64"}) {
    add_matches(folders, "/usr", pattern);
  }
  add_matches(folders, environment_text("CONDA_PREFIX"), "/lib");
  // pip puts it in nvidia/cu13/lib, or in nvidia/cuda_nvrtc/lib before CUDA 13.
  const std::string user = text("{}/.local", environment_text("HOME").value_or(""));
  for (const auto& root :
       {environment_text("VIRTUAL_ENV"), environment_text("CONDA_PREFIX"),
        std::optional<std::string_view>(user), std::optional<std::string_view>("/usr/local")}) {
    add_matches(folders, root, "/lib/python3*/*-packages/nvidia/cu*/lib");
  }
  return folders;
}

// Any major version up to the driver's will do. That of the build is best, since it knows every GPU
// that the build does.
std::string find_nvrtc() {
  std::vector<int> majors{CUDA_VERSION / 1000};
  for (int major = driver_version() / 1000; major >= 12; --major) {
    if (major != majors.front()) majors.push_back(major);
  }
  const std::vector<std::string> folders = nvrtc_folders();
  for (const int major : majors) {
    // The loader cannot say what it would open without opening it, so the folders come first.
    const std::string name = text("libnvrtc.so.{}", major);
    for (const std::string& folder : folders) {
      std::string path = text("{}/{}", folder, name);
      if (struct stat status{}; stat(path.c_str(), &status) == 0) return path;
    }
    void* function = nullptr;
    ignoring_errors([&] { function = SharedLibrary({name}).find("nvrtcVersion"); });
    if (Dl_info found{}; function != nullptr && dladdr(function, &found) != 0)
      return found.dli_fname;
  }
  fail(ErrorCode::unavailable,
       "kernels on CUDA need NVRTC, and libnvrtc.so.{} was not found. Install the CUDA toolkit, "
       "conda-forge's cuda-nvrtc or pip's {}, or name its folder in LD_LIBRARY_PATH. "
       "THC_BACKEND=opencl needs only the driver",
       majors.front(), majors.front() == 12 ? "nvidia-cuda-nvrtc-cu12" : "nvidia-cuda-nvrtc");
}

// Reads the sizes from PTX, which declares each as ".param .u32 name" or, for a struct,
// ".param .align 8 .b8 name[24]". Drivers can tell them only from CUDA 12.4 on.
std::vector<std::size_t> parameter_sizes(const std::string& ptx, const std::string& symbol) {
  std::vector<std::size_t> sizes;
  const std::size_t start = ptx.find(text(".entry {}(", symbol));
  if (start == std::string::npos) return sizes;
  std::istringstream words(ptx.substr(start, ptx.find(')', start) - start));
  for (std::string word; words >> word;) {
    const auto bits =
        word.size() > 2 && word[0] == '.' ? leading_number(word.substr(2)) : std::nullopt;
    if (bits) sizes.push_back(*bits / 8);
    const std::size_t bracket = word.find('[');
    if (bracket != std::string::npos && !sizes.empty()) {
      sizes.back() *= leading_number(word.substr(bracket + 1)).value_or(1);
    }
  }
  return sizes;
}

const std::string& nvrtc_path() {
  static Lazy<std::string> path;
  return path.get([] { return std::make_unique<std::string>(find_nvrtc()); });
}

// Declared here, since a toolkit may be installed without NVRTC's header.
struct Nvrtc {
  using Program = void*;
  struct Output {
    int (*size)(Program, std::size_t*) = nullptr;
    int (*get)(Program, char*) = nullptr;
  };

  Nvrtc() {
    const SharedLibrary library({nvrtc_path()});
    library.require("nvrtcGetErrorString", error_text);
    library.require("nvrtcGetNumSupportedArchs", count_architectures);
    library.require("nvrtcGetSupportedArchs", list_architectures);
    library.require("nvrtcCreateProgram", create);
    library.require("nvrtcDestroyProgram", destroy);
    library.require("nvrtcAddNameExpression", add_name);
    library.require("nvrtcGetLoweredName", lowered_name);
    library.require("nvrtcCompileProgram", compile);
    library.require("nvrtcGetProgramLogSize", log.size);
    library.require("nvrtcGetProgramLog", log.get);
    library.require("nvrtcGetCUBINSize", cubin.size);
    library.require("nvrtcGetCUBIN", cubin.get);
    library.require("nvrtcGetPTXSize", ptx.size);
    library.require("nvrtcGetPTX", ptx.get);
    load_companion(library);
  }

  // NVRTC opens this by name alone, which fails outside the loader's folders.
  static void load_companion(const SharedLibrary& library) {
    int (*version)(int*, int*) = nullptr;
    library.require("nvrtcVersion", version);
    int major = 0;
    int minor = 0;
    version(&major, &minor);
    const std::string folder = nvrtc_path().substr(0, nvrtc_path().rfind('/') + 1);
    ignoring_errors(
        [&] { SharedLibrary({text("{}libnvrtc-builtins.so.{}.{}", folder, major, minor)}); });
  }

  void check(int status) const {
    if (status != 0) fail(ErrorCode::device, "NVRTC failed with {}", error_text(status));
  }

  std::string read(const Output& output, Program program) const {
    std::size_t size = 0;
    check(output.size(program, &size));
    std::string content(size, '\0');
    if (size != 0) check(output.get(program, content.data()));
    return content;
  }

  // The latest architecture that NVRTC knows, up to `wanted`.
  int nearest_architecture(int wanted) const {
    int count = 0;
    check(count_architectures(&count));
    std::vector<int> ascending(static_cast<std::size_t>(count));
    check(list_architectures(ascending.data()));
    const auto after = std::upper_bound(ascending.begin(), ascending.end(), wanted);
    return after == ascending.begin() ? wanted : after[-1];
  }

  const char* (*error_text)(int) = nullptr;
  int (*count_architectures)(int*) = nullptr;
  int (*list_architectures)(int*) = nullptr;
  int (*create)(Program*, const char*, const char*, int, const char* const*,
                const char* const*) = nullptr;
  int (*destroy)(Program*) = nullptr;
  int (*add_name)(Program, const char*) = nullptr;
  int (*lowered_name)(Program, const char*, const char**) = nullptr;
  int (*compile)(Program, int, const char* const*) = nullptr;
  Output log, cubin, ptx;
};

}  // namespace

std::string nvrtc_identity() {
  struct stat status {};
  stat(nvrtc_path().c_str(), &status);
  return text("{} {} {}", nvrtc_path(), status.st_size, status.st_mtime);
}

Image nvrtc_compile(const KernelSource& source, int architecture) {
  static Lazy<Nvrtc> loaded;
  const Nvrtc& nvrtc = loaded.get();

  const int target = nvrtc.nearest_architecture(architecture);
  const bool native = target == architecture;
  std::vector<std::string> options = split_text(source.options, ' ');
  options.push_back(text("--gpu-architecture={}_{}", native ? "sm" : "compute", target));
  std::vector<const char*> words;
  words.reserve(options.size());
  for (const std::string& option : options) words.push_back(option.c_str());

  Nvrtc::Program program = nullptr;
  nvrtc.check(nvrtc.create(&program, source.text.c_str(), "kernel.cu", 0, nullptr, nullptr));
  const std::unique_ptr<Nvrtc::Program, int (*)(Nvrtc::Program*)> owner(&program, nvrtc.destroy);
  nvrtc.check(nvrtc.add_name(program, source.entry.c_str()));
  if (const int status = nvrtc.compile(program, static_cast<int>(words.size()), words.data())) {
    fail(ErrorCode::compile, "NVRTC gave {}:\n{}", nvrtc.error_text(status),
         nvrtc.read(nvrtc.log, program).c_str());
  }
  const char* symbol = nullptr;
  nvrtc.check(nvrtc.lowered_name(program, source.entry.c_str(), &symbol));
  Image image{symbol, nvrtc.read(native ? nvrtc.cubin : nvrtc.ptx, program), {}};
  if (source.describe_parameters) {
    image.parameter_sizes = parameter_sizes(nvrtc.read(nvrtc.ptx, program), symbol);
  }
  return image;
}

}  // namespace thc::backend::cuda
