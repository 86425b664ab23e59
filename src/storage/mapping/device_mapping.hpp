#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "storage/known_range.hpp"
#include "storage/mapping/mapped_file.hpp"
#include "storage/mapping/write_back.hpp"
#include "storage/storage.hpp"

namespace thc {

// A file as a device sees it: the mapped pages themselves where the device can reach them and they
// are aligned, and otherwise a copy in its pool, which is written back if the mapping is shared.
class DeviceMapping final : public Backing {
 public:
  // The result lives until its `release`. A failure leaves the file as it was.
  static DeviceMapping& open(const MapRequest& request, MappedFile::Extent extent, Stream& stream);
  // Writes back every mapping of `device`, even if one fails.
  static void save_all(const Device& device);

  DeviceMapping(const MapRequest& request, MappedFile::Extent extent, Device& device);
  ~DeviceMapping() override;

  std::byte* address() const noexcept { return address_; }
  std::size_t bytes() const noexcept { return file_.bytes(); }
  // Null unless there is a copy.
  Block* block() const noexcept { return block_; }

  void release(StreamSet users) noexcept override;
  // Writes back the pages that hold `part` of the mapping's memory, without waiting for the disk.
  void save(std::span<const std::byte> part);
  // Writes back all of it for the last time: `release` will not try again.
  void close();
  // Writes back all of it, and waits for the disk.
  void flush();

 private:
  static void save_at_exit() noexcept;
  void place(std::size_t element_bytes, Stream& stream);
  void save() { save({address_, bytes()}); }
  void save_or_report() noexcept;

  Device& device_;
  MappedFile file_;
  std::byte* address_ = nullptr;
  Block* block_ = nullptr;
  bool shared_with_driver_ = false;
  std::atomic<bool> closed_{false};
  std::mutex saving_;  // Never taken in a forked child, where the device is unusable.
  std::optional<WriteBack> write_back_;
  std::optional<storage::KnownRange> known_range_;
};

}  // namespace thc
