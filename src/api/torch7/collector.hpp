#pragma once

#include <atomic>
#include <cstddef>

#include "api/torch7/callback.hpp"
#include "storage/storage.hpp"

namespace thc::torch7 {

using GcHandler = Callback<void (*)(void*)>;

// Runs the handler, unless there is none or this thread is already inside one.
void collect(GcHandler handler);

// Returns the collector that THSetGCHandler set for this thread.
Collector host_collector() noexcept;

// Counts the bytes that callers say they hold, and collects when those pass a threshold.
class HeapCount {
 public:
  void update(std::ptrdiff_t change, GcHandler handler);

 private:
  std::atomic<std::ptrdiff_t> bytes_{0};
  std::atomic<std::ptrdiff_t> threshold_{300'000'000};
};

}  // namespace thc::torch7
