#include "memory/streams/guests.hpp"

#include <atomic>
#include <memory>
#include <mutex>

#include "backend/interop.hpp"
#include "base/lazy.hpp"

namespace thc {
namespace {

// As many as PyTorch has streams of one priority.
constexpr int most_guests_told_apart = 32;

// Grows and never shrinks, so readers need no lock.
template <class Entry>
class Roll {
 public:
  template <class Matches>
  Entry* find(Matches matches) const noexcept {
    for (Node* node = first_.load(std::memory_order_acquire); node != nullptr; node = node->next) {
      if (matches(node->entry)) return &node->entry;
    }
    return nullptr;
  }
  // Callers take turns.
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

struct KnownGuest {
  std::uint64_t identity;
  Stream* stream;
};

struct GuestBook {
  Device* device;
  // Both stand for every stream. They are two, since a stream never waits for itself.
  Stream* unnamed_taker;
  Stream* unnamed_user;
  Roll<KnownGuest> known{};
  std::atomic<int> count{0};

  bool is_full() const noexcept {
    return unnamed_user != nullptr && count >= most_guests_told_apart;
  }
};

constinit Roll<GuestBook> guest_books;
constinit Lazy<std::mutex> signing;  // Never taken for the host, nor in the child of a fork.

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

GuestBook& book_of(Device& device, backend::Interop& interop) {
  const auto matches = [&](const GuestBook& book) { return book.device == &device; };
  if (GuestBook* book = guest_books.find(matches)) return *book;
  const std::lock_guard lock(signing.get());
  if (GuestBook* book = guest_books.find(matches)) return *book;
  const auto every_stream = [&] {
    auto queue = interop.every_queue();
    return queue ? &device.streams().adopt(std::move(queue)) : nullptr;
  };
  return guest_books.add([&] { return GuestBook{&device, every_stream(), every_stream()}; });
}

Guest as_guest(Stream& stream) { return {stream, stream.bit()}; }

}  // namespace

Guest find_guest(Device& device, void* native) {
  if (is_default_handle(device, native)) return as_guest(device.default_stream());
  backend::Interop& interop = interop_for(device, native);
  GuestBook& book = book_of(device, interop);
  const std::uint64_t identity = interop.guest_identity(native);
  const auto matches = [identity](const KnownGuest& guest) { return guest.identity == identity; };
  if (const KnownGuest* guest = book.known.find(matches)) return as_guest(*guest->stream);

  auto queue = interop.guest_queue(native);  // Checks the handle, even with no room for it.
  const std::lock_guard lock(signing.get());
  if (const KnownGuest* guest = book.known.find(matches)) return as_guest(*guest->stream);
  if (book.is_full()) return unnamed_guest(device);
  ++book.count;
  const auto admit = [&] {
    return KnownGuest{identity, &device.streams().adopt(std::move(queue))};
  };
  return as_guest(*book.known.add(admit).stream);
}

Guest find_stream_or_guest(Device& device, void* native) {
  Stream* found = native == nullptr ? nullptr : device.streams().find(native);
  // A guest's handle may since have passed to another stream.
  const auto has_found = [&](const GuestBook& book) {
    return book.known.find([&](const KnownGuest& guest) { return guest.stream == found; });
  };
  if (found == nullptr || guest_books.find(has_found) != nullptr) return find_guest(device, native);
  device.require_usable();
  return as_guest(*found);
}

Guest unnamed_guest(Device& device) {
  device.require_usable();
  if (backend::Interop* interop = device.driver().interop()) {
    const GuestBook& book = book_of(device, *interop);
    if (book.unnamed_user != nullptr) return {*book.unnamed_taker, book.unnamed_user->bit()};
  }
  return as_guest(device.default_stream());
}

Stream& adopt_stream(Device& device, void* native) {
  if (is_default_handle(device, native)) return device.default_stream();
  return device.streams().adopt(interop_for(device, native).adopt_queue(native));
}

}  // namespace thc
