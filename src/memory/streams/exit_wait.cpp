#include "memory/streams/exit_wait.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "base/error.hpp"
#include "base/process.hpp"
#include "memory/streams/long_work.hpp"

namespace thc {
namespace {

bool works_on_our_threads(const Device& device) {
  return !device.info().is_gpu && !device.info().immediate && !device.backend().inherited();
}

// Work whose wait was cancelled may never end. It gets time enough to be compiled.
void wait_for_streams(Device& device) {
  const Fence fence = device.streams().fence(Streams::all);
  if (!long_work::was_abandoned(device)) return fence.wait();
  for (int polls = 0; polls < 100 && !fence.passed(); ++polls) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

void wait_for_cpu_devices() noexcept {
  ignoring_errors([] {
    for (Device* device : Device::opened()) {
      if (!works_on_our_threads(*device)) continue;
      // On a new thread: exit has destroyed this one's thread-local objects, the driver's too.
      std::thread([device] { ignoring_errors([device] { wait_for_streams(*device); }); }).join();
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
