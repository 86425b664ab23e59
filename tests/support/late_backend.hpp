#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "memory/device.hpp"

namespace thc::test {

// A pretend GPU over host memory. Its queues run work late and in a seeded order: another queue's
// newest work may well come before this one's oldest, so a missing wait shows as wrong bytes.
class LateDevice {
 public:
  struct Options {
    std::uint64_t seed = 1;
    std::size_t total_memory = std::size_t{8} << 30;
    bool paged = true;  // Else slabs, as on OpenCL.
    PoolOptions pool{};
    bool fp64 = true;  // Without it, a queue refuses to convert float64.
  };

  explicit LateDevice(const Options& options);
  ~LateDevice();

  Device& operator*() const { return *device_; }
  Device* operator->() const { return device_.get(); }

  // Asked at each call to a queue, which fails if it answers true. An empty one never does.
  void refuse_when(std::function<bool()> refuses) const;

  // Calls into the pretend driver so far, and how many of them blocked the host.
  std::size_t driver_calls() const;
  std::size_t host_waits() const;
  std::size_t bytes_copied() const;
  // What the pretend driver has given out and not got back.
  std::size_t bytes_in_use() const;

 private:
  class Backend;
  std::unique_ptr<Backend> backend_;
  std::unique_ptr<Device> device_;
};

}  // namespace thc::test
