#include "storage/mapping/mapping.hpp"

#include <limits>

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "api/native/storage.hpp"
#include "base/error.hpp"

namespace thc::native {

void storage_map(Device& device, ElementType type, const char* path, int64_t offset_bytes,
                 int64_t size, thc_map_flags flags, Stream* stream, Storage*& storage) {
  if (size < 1 && size != THC_MAP_TO_END) {
    fail(ErrorCode::invalid_argument, "size is {}; it must be at least 1, or THC_MAP_TO_END", size);
  }
  require_between(offset_bytes, "offset_bytes", 0, std::numeric_limits<int64_t>::max());
  const auto offset = static_cast<std::size_t>(offset_bytes);
  if (flags == THC_MAP_SHARED && offset % element_size(type) != 0) {
    fail(ErrorCode::invalid_argument,
         "offset_bytes is {}; a shared mapping of {} that can be written needs a multiple of {}",
         offset_bytes, element_name(type), element_size(type));
  }
  const MapRequest request{.path = path,
                           .flags = (flags & THC_MAP_SHARED) != 0 ? MapRequest::shared : 0,
                           .offset = offset,
                           .read_only = (flags & THC_MAP_READ_ONLY) != 0};
  storage = &storage::map(type, size, request, stream_on(device, stream));
}

void storage_close(Storage* storage) {
  if (storage != nullptr) storage::close(*storage);
}

void storage_flush(Storage& storage) { storage::flush(storage); }

}  // namespace thc::native
