#include "kernel/device/cache.hpp"

#include <list>
#include <map>
#include <mutex>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "kernel/device/binary_file.hpp"

namespace thc::kernel {
namespace {

struct CacheEntry {
  std::mutex building;  // Threads that want the same kernel wait for the first.
  std::unique_ptr<backend::CompiledKernel> kernel;
};

class LoadedKernels {
 public:
  std::shared_ptr<CacheEntry> entry(Device& device, const std::string& digest) {
    Slots evicted;
    std::shared_ptr<CacheEntry> wanted;
    {
      const std::lock_guard lock(mutex_);
      wanted = most_recent({&device, digest});
      // One that somebody holds is in use, so it goes to the front.
      for (std::size_t left = slots_.size(); left != 0 && slots_.size() > capacity; --left) {
        const auto last = std::prev(slots_.end());
        const bool held = last->entry.use_count() > 1;
        if (!held) by_key_.erase(last->key);
        Slots& destination = held ? slots_ : evicted;
        destination.splice(destination.begin(), slots_, last);
      }
    }
    for (Slot& slot : evicted) unload_when_idle(slot);
    return wanted;
  }

 private:
  static constexpr std::size_t capacity = 1024;

  using Key = std::pair<Device*, std::string>;
  struct Slot {
    Key key;
    std::shared_ptr<CacheEntry> entry;
  };
  using Slots = std::list<Slot>;

  std::shared_ptr<CacheEntry> most_recent(const Key& key) {
    if (const auto found = by_key_.find(key); found != by_key_.end()) {
      slots_.splice(slots_.begin(), slots_, found->second);
    } else {
      Slots added{{key, std::make_shared<CacheEntry>()}};
      by_key_.emplace(key, added.begin());
      slots_.splice(slots_.begin(), added);
    }
    return slots_.front().entry;
  }

  // The kernel's launches may still be queued. It goes once they are over, and nobody waits.
  static void unload_when_idle(Slot& slot) noexcept {
    Device& device = *slot.key.first;
    const auto defer = [&] {
      device.deferred().add(Streams::all, Deferred::Action([held = slot.entry] {}));
    };
    if (!ignoring_errors(defer) && device.usable()) {
      ignoring_errors([&] { device.streams().fence(Streams::all).wait(); });
    }
  }

  ForkSafeMutex mutex_{LockRank::registry};
  Slots slots_;  // The most recently used is first.
  std::map<Key, Slots::iterator> by_key_;
};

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

std::shared_ptr<backend::CompiledKernel> cached_kernel(Device& device,
                                                       const backend::KernelSource& source) {
  static Lazy<LoadedKernels> loaded;
  constexpr int binary_format = 1;
  backend::Compiler& compiler = *device.driver().compiler();
  const std::string key =
      digest_of(text("{1}{0}{2}{0}{3}{0}{4}{0}{5}{0}{6}", '\0', binary_format, compiler.identity(),
                     source.options, source.entry, source.describe_parameters, source.text));
  const std::shared_ptr<CacheEntry> entry = loaded.get().entry(device, key);
  const std::lock_guard lock(entry->building);
  if (!entry->kernel) entry->kernel = load_or_compile(compiler, source, key);
  return {entry, entry->kernel.get()};
}

}  // namespace thc::kernel
