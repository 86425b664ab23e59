#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>

#include "storage/known_range.hpp"
#include "storage/mapping/mapped_file.hpp"
#include "storage/mapping/write_back.hpp"
#include "storage/storage.hpp"

namespace thc {

// A file as a device sees it: the mapped pages themselves where it can reach them, and otherwise a
// copy in its pool, which is written back if the mapping is shared.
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
  void flush();

 private:
  static void save_at_exit() noexcept;
  void place(Stream& stream);
  void save();

  Device& device_;
  MappedFile file_;
  std::byte* address_ = nullptr;
  Block* block_ = nullptr;
  bool shared_with_driver_ = false;
  std::mutex saving_;  // Never taken in a forked child, where the device is unusable.
  std::optional<WriteBack> write_back_;
  std::optional<storage::KnownRange> known_range_;
};

}  // namespace thc
