#pragma once

#include <string>
#include <vector>

#include "backend/backend.hpp"
#include "memory/pool/pinned_pool.hpp"
#include "memory/pool/pool.hpp"
#include "memory/streams/deferred.hpp"
#include "memory/streams/stream.hpp"

namespace thc {

// A back end's device with libthc's policy on top: its streams and its pools. A device that `get`
// returns lives as long as the process, so a storage can always reach its own.
class Device {
 public:
  // Starts the back end if need be. Fails, with "is not a device", on an index that it lacks.
  static Device& get(backend::Kind kind, int index);
  static Device& host() { return get(backend::Kind::host, 0); }
  // The devices that `get` and `adopt_device` have made so far.
  static std::vector<Device*> opened();

  Device(backend::Backend& backend, int index, const PoolOptions& options);

  backend::Backend& backend() const noexcept { return backend_; }
  backend::Device& driver() const noexcept { return driver_; }
  const backend::DeviceInfo& info() const noexcept { return driver_.info(); }
  int index() const noexcept { return index_; }
  // Such as "cuda:0".
  std::string label() const;

  // Call this before any use of the device: see Backend::usable.
  void require_usable() const { backend_.require_usable(); }
  bool usable() const noexcept { return backend_.usable(); }

  Streams& streams() noexcept { return streams_; }
  Stream& default_stream() const noexcept { return streams_.default_stream(); }
  Pool& pool() noexcept { return pool_; }
  PinnedPool& pinned_pool() noexcept { return pinned_pool_; }
  // Deferred actions may call users' code, so the pool never runs them. The layers above do, at the
  // start of a call that can fail and before giving up on an allocation.
  Deferred& deferred() noexcept { return deferred_; }

  // What the pool could still get from the device within its limit, not counting its idle memory.
  std::size_t free_bytes();
  // Waits for every stream, then runs what was deferred.
  void synchronize();

 private:
  backend::Backend& backend_;
  backend::Device& driver_;
  int index_;
  Streams streams_;
  Deferred deferred_;
  Pool pool_;
  PinnedPool pinned_pool_;
};

}  // namespace thc
