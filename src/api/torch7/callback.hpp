#pragma once

#include <mutex>

#include "base/lazy.hpp"
#include "base/process.hpp"

namespace thc::torch7 {

// A caller's function, and the argument that it wants back.
template <class Function>
struct Callback {
  explicit operator bool() const noexcept { return function != nullptr; }

  Function function = nullptr;
  void* data = nullptr;
};

// A callback that threads share. The lock keeps a function and its data together.
template <class Function>
class SharedCallback {
 public:
  void store(Callback<Function> callback) {
    const std::lock_guard lock(
        mutex_.get([] { return std::make_unique<ForkSafeMutex>(LockRank::leaf); }));
    callback_ = callback;
  }

  // Allocates nothing, so it works when memory has run out.
  Callback<Function> load() const {
    ForkSafeMutex* mutex = mutex_.peek();
    if (mutex == nullptr) return {};
    const std::lock_guard lock(*mutex);
    return callback_;
  }

 private:
  Lazy<ForkSafeMutex> mutex_;
  Callback<Function> callback_;
};

}  // namespace thc::torch7
