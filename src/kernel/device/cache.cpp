#include "kernel/device/cache.hpp"

#include <mutex>
#include <utility>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "kernel/device/binary_file.hpp"

namespace thc::kernel {

// The cache and the kernel's users share it.
struct KernelCache::Entry {
  explicit Entry(Device& owner) : device(owner) {}
  Entry(const Entry&) = delete;
  Entry& operator=(const Entry&) = delete;
  // The kernel's launches may still be queued. It is unloaded once they are over, and nobody waits.
  ~Entry() {
    if (!kernel) return;
    const auto defer = [this] {
      device.deferred().add(Streams::all, Deferred::Action([held = kernel] {}));
    };
    if (!ignoring_errors(defer) && device.usable()) {
      ignoring_errors([this] { device.streams().fence(Streams::all).wait(); });
    }
  }

  Device& device;
  mutable std::mutex building;  // Threads that want the same kernel wait for the first.
  mutable std::shared_ptr<backend::CompiledKernel> kernel;
};

namespace {

std::unique_ptr<backend::CompiledKernel> load_or_compile(backend::Compiler& compiler,
                                                         const backend::KernelSource& source,
                                                         const std::string& key) {
  if (const auto binary = read_binary(key)) {
    std::unique_ptr<backend::CompiledKernel> kernel;
    if (ignoring_errors([&] { kernel = compiler.load(source, *binary); })) return kernel;
  }
  backend::Compiler::Result result = compiler.compile(source);
  if (!result.binary.empty()) write_binary(key, result.binary);
  return std::move(result.kernel);
}

}  // namespace

std::shared_ptr<backend::CompiledKernel> KernelCache::get(Device& device,
                                                          backend::Compiler& compiler,
                                                          const backend::KernelSource& source) {
  constexpr int binary_format = 1;
  const std::string key =
      digest_of(text("{1}{0}{2}{0}{3}{0}{4}{0}{5}{0}{6}", '\0', binary_format, compiler.identity(),
                     source.options, source.entry, source.describe_parameters, source.text));
  const std::shared_ptr<const Entry> entry =
      entries_.get(std::pair(&device, key), [&] { return std::make_shared<Entry>(device); });
  const std::lock_guard lock(entry->building);
  if (!entry->kernel) entry->kernel = load_or_compile(compiler, source, key);
  return {entry, entry->kernel.get()};
}

std::shared_ptr<backend::CompiledKernel> cached_kernel(Device& device,
                                                       const backend::KernelSource& source) {
  static Lazy<KernelCache> cache;
  return cache.get([] { return std::make_unique<KernelCache>(1024); })
      .get(device, *device.driver().compiler(), source);
}

}  // namespace thc::kernel
