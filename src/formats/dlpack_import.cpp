#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <utility>

#include "backend/registry.hpp"
#include "base/error.hpp"
#include "formats/dlpack.hpp"
#include "formats/dlpack_types.hpp"
#include "storage/borrow.hpp"
#include "storage/checks.hpp"

namespace thc::dlpack {
namespace {

std::atomic<bool> producers_may_be_gone{false};

// Exit handlers run in reverse order, so this one comes before the first producer's destructors.
void leak_imports_at_exit() {
  static std::atomic<bool> arranged{false};
  if (!arranged.exchange(true)) std::atexit([] { producers_may_be_gone = true; });
}

template <std::size_t count>
const char* name_among(const std::array<const char*, count>& names, std::int64_t number) {
  const bool listed = number >= 0 && static_cast<std::size_t>(number) < count;
  return listed && names[number] != nullptr ? names[number] : "unknown";
}

ElementType element_type_of(DLDataType wanted) {
  for (std::size_t index = 0; index < element_type_count; ++index) {
    const DLDataType ours = data_type_of(static_cast<ElementType>(index));
    if (ours.code == wanted.code && ours.bits == wanted.bits && wanted.lanes == 1) {
      return static_cast<ElementType>(index);
    }
  }
  constexpr std::array names{"int",    "uint",   "float",  "handle", "bfloat", "complex",
                             "bool",   "float8", "float8", "float8", "float8", "float8",
                             "float8", "float8", "float8", "float6", "float6", "float4"};
  fail(ErrorCode::unsupported,
       "the tensor's type is {} (code {}) of {} bits in {} lane(s), which is no element type",
       name_among(names, wanted.code), wanted.code, wanted.bits, wanted.lanes);
}

Device& device_holding(const DLDevice& described, Stream* stream) {
  std::int32_t type = 0;  // It may be past the values of this system's enum.
  std::memcpy(&type, &described.device_type, sizeof type);
  if (const auto kind = backend::kind_of_dlpack_type(type)) {
    if (*kind == backend::Kind::host) return Device::host();
    // A device number does not tell which context a buffer is of, but the stream does.
    const bool by_stream = backend::traits(*kind).uses_buffer_handles && stream != nullptr &&
                           stream->device().backend().kind() == *kind;
    return by_stream ? stream->device() : Device::get(*kind, described.device_id);
  }
  constexpr std::array<const char*, 18> names{
      nullptr,     "CPU",          "CUDA",   "CUDA host", "OpenCL",  nullptr,
      nullptr,     "Vulkan",       "Metal",  "VPI",       "ROCm",    "ROCm host",
      "extension", "CUDA managed", "oneAPI", "WebGPU",    "Hexagon", "MAIA"};
  fail(ErrorCode::unsupported,
       "the tensor's device type is {} ({}); it must be CPU, CUDA, CUDA host or OpenCL",
       name_among(names, type), type);
}

std::span<const std::int64_t> shape_of(const DLTensor& tensor) {
  if (tensor.ndim < 0 || static_cast<std::size_t>(tensor.ndim) > max_rank) {
    fail(ErrorCode::out_of_range, "the tensor has {} axes; it must have from 0 to {}", tensor.ndim,
         max_rank);
  }
  storage::check_pointer(tensor.shape, tensor.ndim, "the tensor's shape");
  return {tensor.shape, static_cast<std::size_t>(tensor.ndim)};
}

// The tensor is not empty. No step is ever taken along an axis of extent 1.
void require_compact(const DLTensor& tensor) {
  if (tensor.strides == nullptr) return;
  std::int64_t compact = 1;
  for (int axis = tensor.ndim - 1; axis >= 0; --axis) {
    if (tensor.shape[axis] != 1 && tensor.strides[axis] != compact) {
      fail(ErrorCode::unsupported,
           "the tensor is strided: axis {} has the stride {}, where a contiguous one has {}", axis,
           tensor.strides[axis], compact);
    }
    compact *= tensor.shape[axis];
  }
}

// Sets the layout's first element, and gives how many elements they all lie among.
std::int64_t measure_span(Strided& layout, ElementType type) {
  if (element_count(layout.shape) == 0) return 0;
  const std::int64_t most = INT64_MAX / static_cast<std::int64_t>(element_size(type));
  std::int64_t span = 1;
  for (std::size_t axis = 0; axis < layout.shape.size(); ++axis) {
    std::int64_t reach = 0;
    if (__builtin_mul_overflow(layout.strides[axis], layout.shape[axis] - 1, &reach) ||
        reach > most - span || reach < span - most) {
      fail(ErrorCode::out_of_range, "the stride {} of axis {} reaches past 2^63 bytes",
           layout.strides[axis], axis);
    }
    span += std::abs(reach);
    layout.first -= std::min<std::int64_t>(reach, 0);
  }
  return span;
}

// `data` is `first` elements into the storage's `size`.
Storage& borrow_span(const DLTensor& tensor, std::int64_t first, std::int64_t size,
                     storage::BorrowedMemory memory, Stream* stream) {
  const ElementType type = element_type_of(tensor.dtype);
  const std::uint64_t offset = tensor.byte_offset - first * element_size(type);
  storage::check_pointer(tensor.data, size, "the tensor's data");
  Device& device = device_holding(tensor.device, stream);
  if (stream != nullptr && &stream->device() != &device) {
    fail(ErrorCode::invalid_argument, "the stream is of {}, but the tensor is on {}",
         stream->device().label(), device.label());
  }

  Storage* made = nullptr;
  if (size != 0 && device.backend().traits().uses_buffer_handles) {
    made = &storage::borrow_buffer(type, size, device, tensor.data, offset, std::move(memory));
  } else {
    if (size != 0)
      memory.data = static_cast<std::byte*>(tensor.data) + static_cast<std::int64_t>(offset);
    storage::check_aligned(memory.data, type);
    made = &storage::new_borrowed(type, size, device, std::move(memory));
  }
  storage::uses_of(*made).record(stream != nullptr ? *stream : device.default_stream());
  return *made;
}

const DLTensor& tensor_in(void* managed, Form form) {
  if (form == Form::legacy) return static_cast<DLManagedTensor*>(managed)->dl_tensor;
  const auto& versioned = *static_cast<VersionedTensor*>(managed);
  if (versioned.major != major_version) {
    fail(ErrorCode::unsupported, "the tensor is of DLPack {}.{}; libthc reads version {}",
         versioned.major, versioned.minor, major_version);
  }
  return versioned.dl_tensor;
}

}  // namespace

Imported import_tensor(void* managed, Form form, Stream* stream) {
  const DLTensor& tensor = tensor_in(managed, form);
  const std::span<const std::int64_t> shape = shape_of(tensor);
  if (element_count(shape) != 0) require_compact(tensor);
  Storage* kept = nullptr;
  import_strided(managed, form, stream,
                 [&](Storage& storage, const Strided&) { storage::retain(kept = &storage); });
  return {*kept, shape};
}

void import_strided(void* managed, Form form, Stream* stream,
                    const std::function<void(Storage&, Strided)>& keep) {
  leak_imports_at_exit();
  const DLTensor& tensor = tensor_in(managed, form);
  Strided layout{shape_of(tensor), {}};
  element_count(layout.shape);
  layout.strides = tensor.strides != nullptr
                       ? std::vector(tensor.strides, tensor.strides + tensor.ndim)
                       : compact_strides(layout.shape);
  const std::int64_t size = measure_span(layout, element_type_of(tensor.dtype));

  // A tensor that is refused stays the caller's, so the deleter waits for success.
  const auto is_taken = std::make_shared<bool>(false);
  storage::BorrowedMemory memory;
  memory.notice_at_once = true;
  memory.notice = [managed, form, is_taken] {
    if (*is_taken && !producers_may_be_gone && !process_is_exiting()) release(managed, form);
  };
  memory.read_only = form == Form::versioned &&
                     (static_cast<VersionedTensor*>(managed)->flags & read_only_flag) != 0;
  const storage::Owned storage(&borrow_span(tensor, layout.first, size, std::move(memory), stream));
  keep(*storage, std::move(layout));
  *is_taken = true;
}

}  // namespace thc::dlpack
