#include <algorithm>
#include <memory>
#include <vector>

#include "base/error.hpp"
#include "formats/dlpack.hpp"
#include "formats/dlpack_types.hpp"
#include "memory/streams/foreign_streams.hpp"
#include "storage/create.hpp"

namespace thc::dlpack {
namespace {

// All that a consumer's tensor points to.
struct Export {
  Export() = default;
  Export(const Export&) = delete;
  Export& operator=(const Export&) = delete;
  // A consumer calls the deleter with its work still queued, and perhaps where no driver call is
  // allowed. So the streams are only noted here, and whoever next uses the memory waits for them.
  ~Export() {
    if (view != nullptr && view->device->usable()) storage::uses_of(*view).include(users);
    storage::release(view);
  }

  VersionedTensor versioned{};
  DLManagedTensor legacy{};
  std::vector<std::int64_t> shape;
  std::vector<std::int64_t> strides;
  Storage* view = nullptr;  // Keeps the storage alive, and forbids a resize.
  StreamSet users = 0;
};

template <class Managed>
void delete_export(Managed* managed) {
  if (managed != nullptr) delete static_cast<Export*>(managed->manager_ctx);
}

template <class Managed>
void call_deleter(void* managed) {
  auto* typed = static_cast<Managed*>(managed);
  if (typed != nullptr && typed->deleter != nullptr) typed->deleter(typed);
}

DLDevice dlpack_device(const Device& device) {
  return {static_cast<DLDeviceType>(device.backend().traits().dlpack_type), device.index()};
}

}  // namespace

void* export_tensor(const Tensor& tensor, Form form, void* consumer) {
  return export_strided(*tensor.storage, tensor.range,
                        {tensor.shape, compact_strides(tensor.shape)},
                        tensor.storage->source.read_only, form, consumer);
}

void* export_strided(Storage& storage, storage::Range range, Strided layout, bool read_only,
                     Form form, void* consumer) {
  Device& device = *storage.device;
  if (read_only && form == Form::legacy) {
    fail(ErrorCode::unsupported,
         "the storage is read-only, which only DLPack's versioned form can say");
  }
  const storage::Region region = storage::region(storage, range, storage::Intent::read, nullptr);
  const ForeignStream foreign =
      find_foreign_stream(device, device.info().immediate ? nullptr : consumer);
  // Most consumers ignore byte_offset, so it is 0 wherever `data` can be an address.
  const backend::NativeBuffer buffer =
      region.bytes == 0 ? backend::NativeBuffer{}
                        : device.driver().native_buffer(region.address +
                                                        layout.first * element_size(storage.type));

  auto made = std::make_unique<Export>();
  made->shape.assign(layout.shape.begin(), layout.shape.end());
  made->strides = std::move(layout.strides);
  made->view = &storage::new_view(storage, range.offset, range.count);
  // The consumer may go on to streams that it never named.
  made->users = foreign.users | any_foreign_stream(device).users;
  { const StreamUse ready(*region.uses, foreign.stream); }
  region.uses->include(foreign.users);

  const DLTensor described{buffer.handle,
                           dlpack_device(device),
                           static_cast<int>(made->shape.size()),
                           data_type_of(storage.type),
                           made->shape.data(),
                           made->strides.data(),
                           buffer.offset};
  Export* owner = made.release();
  if (form == Form::legacy) return &(owner->legacy = {described, owner, delete_export});
  owner->versioned = {major_version, 0, owner, delete_export, read_only ? read_only_flag : 0,
                      described};
  return &owner->versioned;
}

void release(void* managed, Form form) noexcept {
  form == Form::legacy ? call_deleter<DLManagedTensor>(managed)
                       : call_deleter<VersionedTensor>(managed);
}

}  // namespace thc::dlpack
