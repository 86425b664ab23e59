#include <limits>

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "api/native/tensor.hpp"
#include "backend/registry.hpp"
#include "memory/adopted_device.hpp"
#include "memory/streams/foreign_streams.hpp"
#include "storage/borrow.hpp"

namespace thc::native {

void device_adopt_opencl(void* context, void* handle, Device*& device) {
  device = &adopt_device(backend::adopted_context_kind, context, handle);
}

void stream_adopt(Device& device, void* handle, Stream*& stream) {
  stream = &adopt_stream(device, handle);
}

void storage_borrow_opencl(Device& device, ElementType type, void* buffer, int64_t offset_bytes,
                           int64_t size, Storage*& storage) {
  require_between(offset_bytes, "offset_bytes", 0, std::numeric_limits<int64_t>::max());
  storage = &storage::borrow_buffer(type, size, device, buffer,
                                    static_cast<std::uint64_t>(offset_bytes), {});
}

void dlpack_export(const thc_tensor& tensor, dlpack::Form form, void* consumer, void*& managed) {
  managed = dlpack::export_tensor(to_tensor(tensor), form, consumer);
}

void dlpack_import(void* managed, dlpack::Form form, Stream* stream, thc_tensor& tensor) {
  const dlpack::Imported imported = dlpack::import_tensor(managed, form, stream);
  describe_tensor(imported.storage, imported.shape, tensor);
}

void dlpack_release(void* managed) noexcept { dlpack::release(managed, dlpack::Form::versioned); }

void dlpack_release_legacy(void* managed) noexcept {
  dlpack::release(managed, dlpack::Form::legacy);
}

}  // namespace thc::native
