#include "storage/headers.hpp"

#include <array>
#include <mutex>
#include <new>
#include <utility>

#include "base/lazy.hpp"
#include "base/shards.hpp"

namespace thc::storage {
namespace {

// Headers move in batches linked by `next_free`, so no list is ever walked or cut.
constexpr int batch_size = 32;

// A header goes from `freed` to `quarantined` to `ready`, by way of `spare` or the depot.
struct HeaderLists {
  Storage* ready = nullptr;
  Storage* spare = nullptr;
  Storage* quarantined = nullptr;
  Storage* freed = nullptr;
  int freed_count = 0;
};

// Whole batches that no shard had room for, linked by the `view` of their first headers.
class Depot {
 public:
  Storage* take() {
    const std::lock_guard lock(mutex_);
    if (batches_ != nullptr) return std::exchange(batches_, batches_->view);
    slabs_ = new Slab{{}, slabs_};
    Storage* batch = nullptr;
    for (Storage& header : slabs_->headers) {
      header.magic = Storage::freed_magic;
      header.next_free = std::exchange(batch, &header);
    }
    return batch;
  }

  void give(Storage& batch) noexcept {
    const std::lock_guard lock(mutex_);
    batch.view = std::exchange(batches_, &batch);
  }

 private:
  struct Slab {
    std::array<Storage, batch_size> headers;
    Slab* next;  // So that leak checkers can reach them all.
  };

  ForkSafeMutex mutex_{LockRank::leaf};
  Storage* batches_ = nullptr;
  Slab* slabs_ = nullptr;
};

struct Recycler {
  Shards<HeaderLists> shards;
  Depot depot;
};
Lazy<Recycler> recycler;

Storage* take_header() {
  Recycler& from = recycler.get();
  const auto shard = from.shards.mine();
  if (shard->ready == nullptr) [[unlikely]] {
    shard->ready =
        shard->spare != nullptr ? std::exchange(shard->spare, nullptr) : from.depot.take();
  }
  Storage* header = std::exchange(shard->ready, shard->ready->next_free);
  // Another core may have freed the next header, so its cache lines are fetched ahead.
  if (const auto* next = reinterpret_cast<const char*>(shard->ready)) {
    for (std::size_t line = 0; line < sizeof(Storage); line += 64)
      __builtin_prefetch(next + line, 1);
  }
  return header;
}

}  // namespace

Storage& new_header(ElementType type, Storage::Flavour flavour, Device& device) {
  auto* storage = new (take_header()) Storage;
  storage->type = type;
  storage->flavour = flavour;
  storage->device = &device;
  storage->device_index = device.index();
  return *storage;
}

void recycle_header(Storage& storage) noexcept {
  Recycler& to = *recycler.peek();
  const auto shard = to.shards.mine();
  storage.next_free = std::exchange(shard->freed, &storage);
  if (++shard->freed_count < batch_size) [[likely]] {
    return;
  }
  shard->freed_count = 0;
  Storage* released = std::exchange(shard->quarantined, std::exchange(shard->freed, nullptr));
  if (shard->spare == nullptr) {
    shard->spare = released;
  } else if (released != nullptr) {
    to.depot.give(*released);
  }
}

}  // namespace thc::storage
