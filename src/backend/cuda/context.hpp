#pragma once

#include <atomic>

#include "backend/backend.hpp"
#include "backend/cuda/driver.hpp"
#include "base/error.hpp"

namespace thc::backend::cuda {

// A device's primary context: the one that the CUDA runtime uses, and so PyTorch too. It is
// retained on first use, since it costs hundreds of megabytes, and never released.
class Context {
 public:
  // Makes the context current for as long as this lives, then restores the caller's.
  class Scope {
   public:
    explicit Scope(Context& context) {
      CUcontext wanted = context.get();
      CUcontext current = nullptr;
      driver.context_current(&current);
      pushed_ = current != wanted;
      if (pushed_) driver.context_push(wanted);
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
      CUcontext popped = nullptr;
      if (pushed_) driver.context_pop.unchecked(&popped);
    }

   private:
    bool pushed_;
  };

  Context(const Backend& backend, int index) : backend_(backend) {
    driver.device_get(&device_, index);
  }

  CUdevice device() const noexcept { return device_; }

  int attribute(CUdevice_attribute which) const {
    int value = 0;
    driver.device_attribute(&value, which, device_);
    return value;
  }

  // The compute capability: 90 stands for 9.0.
  int architecture() const {
    return attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) * 10 +
           attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  }

  // Null before first use.
  CUcontext peek() const noexcept { return context_.load(std::memory_order_acquire); }

  CUcontext get() {
    CUcontext context = peek();
    if (context == nullptr) [[unlikely]] {
      driver.context_retain(&context, device_);  // Threads that race get the same one.
      context_.store(context, std::memory_order_release);
    }
    return context;
  }

  // For release paths: runs `action` in the context, unless the driver must be left alone.
  template <class Action>
  void release(Action&& action) noexcept {
    if (!backend_.usable()) return;
    ignoring_errors([&] {
      const Scope scope(*this);
      action();
    });
  }

 private:
  const Backend& backend_;
  CUdevice device_ = 0;
  std::atomic<CUcontext> context_{nullptr};
};

}  // namespace thc::backend::cuda
