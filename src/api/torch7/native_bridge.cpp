// The two native calls that pass a storage between the surfaces.
#include <mutex>

#include "api/native/calls.hpp"
#include "api/torch7/protocols.hpp"
#include "api/torch7/state.hpp"
#include "backend/registry.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "base/process.hpp"

namespace thc::native {
namespace {

// Threads may hand one storage to Torch7 at the same time.
struct Handover {
  ForkSafeMutex mutex{LockRank::leaf};
};
Lazy<Handover> handover;

// Torch7's callers read `allocator`, which a native storage lacks, and can follow `view`.
void give_pool_allocator(Storage& storage) {
  const std::lock_guard lock(handover.get().mutex);
  for (Storage* each : {&storage, storage.source.view_root}) {
    if (each != nullptr && each->source.protocol == nullptr) {
      storage::set_allocator(*each, torch7::as_allocator(torch7::pool_allocator));
    }
  }
}

}  // namespace

void storage_from_torch7(void* torch7, Storage*& storage) {
  storage = &storage::checked(torch7);
  storage::retain(storage);
}

void storage_to_torch7(Storage& storage, void*& torch7) {
  if (storage.type > ElementType::float64) {
    fail(ErrorCode::unsupported, "Torch7 has no storage of {}", element_name(storage.type));
  }
  if (!storage.on_host() && storage.device->backend().kind() != backend::default_kind()) {
    fail(ErrorCode::unsupported, "the storage is on {}, and the Torch7 surface uses {}",
         storage.device->label(), backend::kind_name(backend::default_kind()));
  }
  if (storage.device->index() >= storage.device->backend().device_count()) {
    fail(ErrorCode::unsupported, "the storage is in a caller's context, which Torch7 cannot name");
  }
  give_pool_allocator(storage);
  storage::retain(&storage);
  torch7 = &storage;
}

}  // namespace thc::native
