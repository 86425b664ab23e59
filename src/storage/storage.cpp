#include "storage/storage.hpp"

#include <utility>

#include "base/debug.hpp"
#include "base/error.hpp"
#include "storage/checks.hpp"
#include "storage/faults.hpp"
#include "storage/headers.hpp"
#include "storage/ownership.hpp"

namespace thc::storage {
namespace {

// Returns true for the last reference. No other thread can hold one then, so no atomic update is
// needed.
bool drop_reference(Storage& storage) noexcept {
  if (!storage.has(Storage::refcounted)) return false;
  const std::atomic_ref count(storage.refcount);
  const int seen = count.load(std::memory_order_acquire);
  if (seen != 1) return seen > 0 && count.fetch_sub(1, std::memory_order_acq_rel) == 1;
  count.store(0, std::memory_order_relaxed);
  return true;
}

// Returns the storage that this one held a reference to, if any.
Storage* destroy(Storage& storage) noexcept {
  storage.magic = Storage::freed_magic;
  faults::forget(storage);
  give_up_memory(storage);
  Storage* base = storage.has(Storage::is_view) ? storage.view : nullptr;
  Storage* root = storage.source.view_root;
  recycle_header(storage);
  if (root != nullptr && root->is_live()) {
    root->view_count.fetch_sub(1, std::memory_order_release);
    if (root != base) release(root);  // A caller has rewritten `view` or the flag.
  }
  return base;
}

}  // namespace

bool retain(Storage* storage) noexcept {
  if (storage == nullptr) return true;
  if (!storage->is_live()) return false;
  if (storage->has(Storage::refcounted)) {
    std::atomic_ref(storage->refcount).fetch_add(1, std::memory_order_relaxed);
  }
  return true;
}

bool release(Storage* storage) noexcept {
  if (storage != nullptr && !storage->is_live()) [[unlikely]] {
    report_double_free("the storage", storage);
    return false;
  }
  while (storage != nullptr && storage->is_live() && drop_reference(*storage)) {
    storage = destroy(*storage);
  }
  return true;
}

void swap(Storage& first, Storage& second) {
  if (&first == &second) return;
  if (!first.on_host() || !second.on_host() || first.type != second.type) {
    fail(ErrorCode::invalid_argument, "only host storages of one element type can be swapped");
  }
  check_no_views(first, "swap");
  check_no_views(second, "swap");
  std::swap(first.data, second.data);
  std::swap(first.size, second.size);
  std::swap(first.flag, second.flag);
  std::swap(first.allocator, second.allocator);
  std::swap(first.allocator_context, second.allocator_context);
  std::swap(first.view, second.view);
  std::swap(first.source, second.source);
}

}  // namespace thc::storage
