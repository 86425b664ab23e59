#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "memory/device.hpp"

namespace thc::storage {

// While it lives, records the device of a mapping or a shared storage, and whether it is read-only,
// for lookups by address. No pool knows these things.
class KnownRange {
 public:
  struct Entry {
    Device* device;
    const std::byte* end;
    bool read_only;
  };
  using Entries = std::multimap<const void*, Entry>;

  KnownRange(Device& device, const std::byte* address, std::size_t bytes, bool read_only = false);
  KnownRange(const KnownRange&) = delete;
  KnownRange& operator=(const KnownRange&) = delete;
  ~KnownRange();

  // Returns the range that holds `address`. It takes no lock in a process that never made one.
  static std::optional<Entry> find(const void* address);

 private:
  Entries::iterator place_;
};

}  // namespace thc::storage
