#include "backend/opencl/addresses.hpp"

#include <iterator>
#include <utility>

#include "base/error.hpp"

namespace thc::backend::opencl {
namespace {

Location as_svm(const std::byte* address) { return {.pointer = const_cast<std::byte*>(address)}; }

}  // namespace

void Addresses::add(Range range) {
  const std::lock_guard lock(mutex_);
  const std::byte* start = range.start;
  ranges_.emplace(start, std::move(range));
}

std::optional<Addresses::Range> Addresses::remove(const std::byte* address) noexcept {
  const std::lock_guard lock(mutex_);
  const Range* range = find(address);
  if (range == nullptr) return std::nullopt;
  return std::move(ranges_.extract(range->start).mapped());
}

Location Addresses::locate(const std::byte* address) {
  const std::lock_guard lock(mutex_);
  Range* range = find(address);
  if (svm_ && (range == nullptr || range->is_svm)) return as_svm(address);
  return in_buffer(range, address);
}

Location Addresses::locate_preferring_buffer(const std::byte* address) {
  const std::lock_guard lock(mutex_);
  Range* range = find(address);
  return svm_ && range == nullptr ? as_svm(address) : in_buffer(range, address);
}

Location Addresses::locate_buffer(const std::byte* address) {
  const std::lock_guard lock(mutex_);
  return in_buffer(find(address), address);
}

Location Addresses::in_buffer(Range* range, const std::byte* address) {
  if (range == nullptr) {
    fail(ErrorCode::invalid_argument, "address {} is in no OpenCL buffer of this device",
         static_cast<const void*>(address));
  }
  if (!range->buffer) {
    range->buffer =
        create<BufferHandle>("clCreateBuffer", cl().CreateBuffer, context_,
                             CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, range->bytes, range->start);
  }
  return {.buffer = range->buffer.get(),
          .offset = static_cast<std::size_t>(address - range->start)};
}

Addresses::Range* Addresses::find(const std::byte* address) noexcept {
  const auto after = ranges_.upper_bound(address);
  if (after == ranges_.begin()) return nullptr;
  Range& range = std::prev(after)->second;
  return address < range.start + range.bytes ? &range : nullptr;
}

}  // namespace thc::backend::opencl
