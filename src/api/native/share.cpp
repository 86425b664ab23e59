#include "storage/sharing/share.hpp"

#include <limits>

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "base/error.hpp"

namespace thc::native {

static_assert(ShareDescription::encoded_size == THC_SHARE_DESCRIPTION_BYTES);

void storage_new_shareable(Device& device, ElementType type, int64_t size, Storage*& storage) {
  storage = &storage::new_shareable(type, size, device);
}

void storage_export_fd(Storage& storage, void* description, int64_t description_bytes,
                       int32_t& descriptor) {
  if (description_bytes < THC_SHARE_DESCRIPTION_BYTES) {
    fail(ErrorCode::out_of_range, "description_bytes is {}, but a description needs {}",
         description_bytes, THC_SHARE_DESCRIPTION_BYTES);
  }
  const storage::Share share = storage::export_share(storage);
  share.description.encode(std::span<std::byte, THC_SHARE_DESCRIPTION_BYTES>(
      static_cast<std::byte*>(description), THC_SHARE_DESCRIPTION_BYTES));
  descriptor = share.descriptor;
}

void storage_import_fd(int32_t descriptor, const void* description, int64_t description_bytes,
                       Storage*& storage) {
  require_between(description_bytes, "description_bytes", 0, std::numeric_limits<int64_t>::max());
  const std::span bytes(static_cast<const std::byte*>(description),
                        static_cast<std::size_t>(description_bytes));
  storage = &storage::import_share({ShareDescription::decode(bytes), descriptor});
}

}  // namespace thc::native
