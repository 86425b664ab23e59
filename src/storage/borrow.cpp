#include "storage/borrow.hpp"

#include <utility>

#include "backend/interop.hpp"
#include "storage/checks.hpp"

namespace thc::storage {

void check_aligned(const void* data, ElementType type) {
  if (reinterpret_cast<std::uintptr_t>(data) % element_size(type) != 0) {
    fail(ErrorCode::invalid_argument, "data is {}; for {} it must be a multiple of {}", data,
         element_name(type), element_size(type));
  }
}

Storage& borrow_buffer(ElementType type, std::int64_t size, Device& device, void* handle,
                       std::uint64_t offset_bytes, BorrowedMemory memory) {
  const std::size_t bytes = checked_bytes(size, type, Storage::Flavour::device);
  device.require_usable();
  backend::Interop* interop = device.driver().interop();
  if (interop == nullptr) fail(ErrorCode::unsupported, "only the opencl back end has buffers");
  backend::BorrowedBuffer buffer = interop->borrow_buffer(handle);
  if (offset_bytes > buffer.bytes || bytes > buffer.bytes - offset_bytes) {
    fail(ErrorCode::out_of_range, "{} bytes from byte {} run past the end of a buffer of {}", bytes,
         offset_bytes, buffer.bytes);
  }
  memory.data = buffer.address.get() + offset_bytes;
  if (reinterpret_cast<std::uintptr_t>(memory.data) % element_size(type) != 0) {
    fail(ErrorCode::invalid_argument, "byte {} of the buffer is not aligned to the {} bytes of {}",
         offset_bytes, element_size(type), element_name(type));
  }
  memory.read_only = memory.read_only || buffer.read_only;
  memory.from_backend = true;
  memory.notice = [address = std::move(buffer.address), then = std::move(memory.notice)]() mutable {
    address.reset();
    if (then) then();
  };
  return new_borrowed(type, size, device, std::move(memory));
}

}  // namespace thc::storage
