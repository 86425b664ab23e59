#include "memory/streams/exit_wait.hpp"

#include <atomic>
#include <thread>

#include "base/error.hpp"
#include "base/process.hpp"

namespace thc {
namespace {

bool works_on_our_threads(const Device& device) {
  return !device.info().is_gpu && !device.info().immediate && !device.backend().inherited();
}

void wait_for_cpu_devices() noexcept {
  ignoring_errors([] {
    for (Device* device : Device::opened()) {
      if (!works_on_our_threads(*device)) continue;
      // On a new thread: exit has destroyed this one's thread-local objects, the driver's too.
      std::thread([device] {
        ignoring_errors([device] { device->streams().fence(Streams::all).wait(); });
      }).join();
    }
  });
}

}  // namespace

void wait_at_exit_for(const Device& device) {
  static std::atomic<bool> arranged{false};
  if (arranged || !works_on_our_threads(device)) return;
  at_exit(wait_for_cpu_devices, ExitStage::stopped);  // A race adds it twice, which does no harm.
  arranged = true;
}

}  // namespace thc
