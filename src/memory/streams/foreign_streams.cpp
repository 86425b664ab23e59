#include "memory/streams/foreign_streams.hpp"

#include <atomic>
#include <memory>
#include <mutex>

#include "backend/interop.hpp"
#include "base/lazy.hpp"

namespace thc {
namespace {

// PyTorch has this many streams of each priority.
constexpr int max_tracked_streams = 32;

// The list never shrinks, so readers need no lock.
template <class Entry>
class AppendOnlyList {
 public:
  template <class Matches>
  Entry* find(Matches matches) const noexcept {
    for (Node* node = first_.load(std::memory_order_acquire); node != nullptr; node = node->next) {
      if (matches(node->entry)) return &node->entry;
    }
    return nullptr;
  }
  // Callers serialise their additions.
  template <class Make>
  Entry& add(Make make) {
    first_.store(new Node{make(), first_.load()}, std::memory_order_release);
    return first_.load()->entry;
  }

 private:
  struct Node {
    Entry entry;
    Node* next;
  };
  std::atomic<Node*> first_{nullptr};
};

struct TrackedStream {
  std::uint64_t identity;
  Stream* stream;
};

struct ForeignStreams {
  Device* device;
  // Each of these stands for every stream. There are two because a stream never waits for itself.
  Stream* any_as_waiter;
  Stream* any_as_user;
  AppendOnlyList<TrackedStream> tracked{};
  std::atomic<int> count{0};

  bool is_full() const noexcept { return any_as_user != nullptr && count >= max_tracked_streams; }
};

constinit AppendOnlyList<ForeignStreams> foreign_streams;
// This is never locked for the host back end, nor in the child of a fork.
constinit Lazy<std::mutex> tracking_mutex;

backend::Interop& interop_for(Device& device, void* native) {
  device.require_usable();
  backend::Interop* interop = device.driver().interop();
  if (interop == nullptr) {
    fail(ErrorCode::invalid_argument, "{} is not a stream of {}", native, device.label());
  }
  return *interop;
}

bool is_default_handle(Device& device, void* native) {
  device.require_usable();
  if (native == nullptr || native == device.default_stream().queue().native()) return true;
  backend::Interop* interop = device.driver().interop();
  return interop != nullptr && interop->names_default_queue(native);
}

ForeignStreams& foreign_streams_of(Device& device, backend::Interop& interop) {
  const auto matches = [&](const ForeignStreams& streams) { return streams.device == &device; };
  if (ForeignStreams* streams = foreign_streams.find(matches)) return *streams;
  const std::lock_guard lock(tracking_mutex.get());
  if (ForeignStreams* streams = foreign_streams.find(matches)) return *streams;
  const auto every_stream = [&] {
    auto queue = interop.every_queue();
    return queue ? &device.streams().adopt(std::move(queue)) : nullptr;
  };
  return foreign_streams.add([&] {
    return ForeignStreams{&device, every_stream(), every_stream()};
  });
}

ForeignStream as_foreign(Stream& stream) { return {stream, stream.as_set()}; }

}  // namespace

ForeignStream find_foreign_stream(Device& device, void* native) {
  if (is_default_handle(device, native)) return as_foreign(device.default_stream());
  backend::Interop& interop = interop_for(device, native);
  ForeignStreams& streams = foreign_streams_of(device, interop);
  const std::uint64_t identity = interop.foreign_identity(native);
  const auto matches = [identity](const TrackedStream& entry) {
    return entry.identity == identity;
  };
  if (const TrackedStream* entry = streams.tracked.find(matches)) return as_foreign(*entry->stream);

  auto queue = interop.foreign_queue(native);  // Checks the handle, even with no room for it.
  const std::lock_guard lock(tracking_mutex.get());
  if (const TrackedStream* entry = streams.tracked.find(matches)) return as_foreign(*entry->stream);
  if (streams.is_full()) return any_foreign_stream(device);
  ++streams.count;
  const auto track = [&] {
    return TrackedStream{identity, &device.streams().adopt(std::move(queue))};
  };
  return as_foreign(*streams.tracked.add(track).stream);
}

ForeignStream find_own_or_foreign_stream(Device& device, void* native) {
  Stream* found = native == nullptr ? nullptr : device.streams().find(native);
  // A foreign stream's handle may since have passed to another stream.
  const auto has_found = [&](const ForeignStreams& streams) {
    return streams.tracked.find([&](const TrackedStream& entry) { return entry.stream == found; });
  };
  if (found == nullptr || foreign_streams.find(has_found) != nullptr)
    return find_foreign_stream(device, native);
  device.require_usable();
  return as_foreign(*found);
}

ForeignStream any_foreign_stream(Device& device) {
  device.require_usable();
  if (backend::Interop* interop = device.driver().interop()) {
    const ForeignStreams& streams = foreign_streams_of(device, *interop);
    if (streams.any_as_user != nullptr)
      return {*streams.any_as_waiter, streams.any_as_user->as_set()};
  }
  return as_foreign(device.default_stream());
}

Stream& adopt_stream(Device& device, void* native) {
  if (is_default_handle(device, native)) return device.default_stream();
  return device.streams().adopt(interop_for(device, native).adopt_queue(native));
}

}  // namespace thc
