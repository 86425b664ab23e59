#include <atomic>
#include <cstdlib>
#include <cstring>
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

Imported borrow_tensor(const DLTensor& tensor, storage::BorrowedMemory memory, Stream* stream) {
  const ElementType type = element_type_of(tensor.dtype);
  const std::span<const std::int64_t> shape = shape_of(tensor);
  const std::int64_t size = element_count(shape);
  if (size != 0) require_compact(tensor);
  storage::check_pointer(tensor.data, size, "the tensor's data");
  Device& device = device_holding(tensor.device, stream);
  if (stream != nullptr && &stream->device() != &device) {
    fail(ErrorCode::invalid_argument, "the stream is of {}, but the tensor is on {}",
         stream->device().label(), device.label());
  }

  Storage* made = nullptr;
  if (size != 0 && device.backend().traits().uses_buffer_handles) {
    made = &storage::borrow_buffer(type, size, device, tensor.data, tensor.byte_offset,
                                   std::move(memory));
  } else {
    if (size != 0) memory.data = static_cast<std::byte*>(tensor.data) + tensor.byte_offset;
    storage::check_aligned(memory.data, type);
    made = &storage::new_borrowed(type, size, device, std::move(memory));
  }
  // Nothing may fail from here on: releasing the storage would call the deleter.
  storage::uses_of(*made).record(stream != nullptr ? *stream : device.default_stream());
  return {*made, shape};
}

}  // namespace

Imported import_tensor(void* managed, Form form, Stream* stream) {
  leak_imports_at_exit();
  storage::BorrowedMemory memory;
  memory.notice_at_once = true;
  memory.notice = [managed, form] {
    if (!producers_may_be_gone && !process_is_exiting()) release(managed, form);
  };
  if (form == Form::legacy) {
    return borrow_tensor(static_cast<DLManagedTensor*>(managed)->dl_tensor, std::move(memory),
                         stream);
  }
  const auto& versioned = *static_cast<VersionedTensor*>(managed);
  if (versioned.major != major_version) {
    fail(ErrorCode::unsupported, "the tensor is of DLPack {}.{}; libthc reads version {}",
         versioned.major, versioned.minor, major_version);
  }
  memory.read_only = (versioned.flags & read_only_flag) != 0;
  return borrow_tensor(versioned.dl_tensor, std::move(memory), stream);
}

}  // namespace thc::dlpack
