#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "backend/registry.hpp"
#include "base/error.hpp"
#include "memory/device.hpp"
#include "support/catch.hpp"
#include "support/late_backend.hpp"

namespace thc::test {

inline Block& allocate(Stream& stream, std::size_t bytes) {
  return stream.device().pool().allocate(bytes, stream, Block::Holder::storage);
}
inline Block& allocate(Device& device, std::size_t bytes) {
  return allocate(device.default_stream(), bytes);
}

inline void paint(Stream& stream, Block& block, std::size_t offset, std::size_t bytes,
                  std::uint8_t value) {
  const StreamUse use(block.uses, stream);
  const std::byte pattern{value};
  stream.queue().fill(block.address + offset, bytes, {&pattern, 1});
}

inline bool is_painted(Stream& stream, Block& block, std::size_t offset, std::size_t bytes,
                       std::uint8_t value) {
  std::vector<std::byte> seen(bytes);
  const StreamUse use(block.uses, stream, Intent::read);
  stream.queue().read(seen.data(), block.address + offset, bytes);
  return seen == std::vector(bytes, std::byte{value});
}

// The message of the out-of-memory error that `action` gives; empty if it gives none.
template <class Action>
std::string exhaustion_of(Action&& action) {
  try {
    action();
  } catch (const Error& error) {
    if (error.code() == ErrorCode::out_of_memory) return error.what();
    throw;
  }
  return {};
}

// A pool of its own on the back end under test, so that its statistics start at zero.
class FreshDevice {
 public:
  explicit FreshDevice(const PoolOptions& options = {})
      : device_(std::make_unique<Device>(backend::get(backend::default_kind()), 0, options)) {}
  ~FreshDevice() {
    ignoring_errors([&] {
      device_->pool().trim();
      device_->pinned_pool().trim();
    });
  }

  Device& operator*() const { return *device_; }
  Device* operator->() const { return device_.get(); }
  bool paged() const { return device_->driver().memory().paging() != nullptr; }

 private:
  std::unique_ptr<Device> device_;
};

}  // namespace thc::test
