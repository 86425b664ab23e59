#include "backend/host/memory.hpp"

#include <sys/mman.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <limits>

#include "base/arithmetic.hpp"
#include "base/error.hpp"

namespace thc::backend::host {
namespace {

constexpr std::size_t alignment = 256;
constexpr int anonymous = MAP_PRIVATE | MAP_ANONYMOUS;

// Drops the pages and keeps the addresses.
void vacate(std::byte* address, std::size_t bytes) noexcept {
  if (mmap(address, bytes, PROT_NONE, anonymous | MAP_FIXED, -1, 0) != MAP_FAILED) return;
  // The process has too many mappings to split another.
  madvise(address, bytes, MADV_DONTNEED);
}

bool make_usable(std::byte* address, std::size_t bytes) noexcept {
  if (mprotect(address, bytes, PROT_READ | PROT_WRITE) != 0) return false;
  madvise(address, bytes, MADV_HUGEPAGE);
  return true;
}

// A plain mremap would leave a hole, which another thread's mmap could take.
bool move_pages([[maybe_unused]] std::byte* to, [[maybe_unused]] std::byte* from,
                [[maybe_unused]] std::size_t bytes) noexcept {
#ifdef MREMAP_DONTUNMAP
  return mremap(from, bytes, bytes, MREMAP_MAYMOVE | MREMAP_FIXED | MREMAP_DONTUNMAP, to) == to;
#else
  return false;
#endif
}

// Both ranges are usable, so this cannot fail. Only one page at a time exists twice.
void copy_and_drop(std::byte* to, std::byte* from, std::size_t bytes) noexcept {
  for (std::size_t done = 0; done < bytes; done += Paging::page_size) {
    std::memcpy(to + done, from + done, Paging::page_size);
    madvise(from + done, Paging::page_size, MADV_DONTNEED);
  }
}

// `from` stays usable, but its contents are gone unless this fails.
bool move_or_copy(std::byte* to, std::byte* from, std::size_t bytes) noexcept {
  if (move_pages(to, from, bytes)) return true;
  // Linux before 5.7, and some sandboxes, can only copy.
  vacate(to, bytes);
  if (!make_usable(to, bytes)) return false;
  copy_and_drop(to, from, bytes);
  return true;
}

}  // namespace

bool HostMemory::claim(std::size_t bytes) {
  if (budget_ != nullptr && !budget_->admits(bytes)) return false;
  for (std::size_t left = unclaimed_; left >= bytes;) {
    if (unclaimed_.compare_exchange_weak(left, left - bytes)) return true;
  }
  return false;
}

std::byte* HostMemory::allocate(std::size_t bytes) {
  if (!claim(bytes)) return nullptr;
  void* address = nullptr;
  if (bytes >= page_size) {
    address = allocate_pages(round_up(bytes, page_size));
  } else if (posix_memalign(&address, alignment, bytes) != 0) {
    address = nullptr;
  }
  auto* const start = static_cast<std::byte*>(address);
  if (start == nullptr) {
    unclaimed_ += bytes;
  } else if (budget_ != nullptr) {
    budget_->promise({start, bytes});
  }
  return start;
}

std::byte* HostMemory::allocate_pages(std::size_t bytes) {
  std::byte* address = reserve(bytes);
  if (address == nullptr || make_usable(address, bytes)) return address;
  unreserve(address, bytes);
  return nullptr;
}

void HostMemory::deallocate(std::byte* address, std::size_t bytes) noexcept {
  if (budget_ != nullptr) budget_->forget(address);
  if (bytes >= page_size) {
    unreserve(address, round_up(bytes, page_size));
  } else {
    std::free(address);
  }
  unclaimed_ += bytes;
}

std::byte* HostMemory::reserve(std::size_t bytes) {
  if (bytes > std::numeric_limits<std::size_t>::max() - page_size) return nullptr;
  void* mapped = mmap(nullptr, bytes + page_size, PROT_NONE, anonymous, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;
  const std::size_t before = bytes_to_boundary(mapped, page_size);
  std::byte* address = static_cast<std::byte*>(mapped) + before;
  if (before != 0) munmap(mapped, before);
  munmap(address + bytes, page_size - before);
  return address;
}

void HostMemory::unreserve(std::byte* address, std::size_t bytes) noexcept {
  munmap(address, bytes);
}

bool HostMemory::map(std::span<Chunk> chunks) {
  std::size_t bytes = 0;
  for (Chunk& chunk : chunks) {
    bytes += chunk.bytes;
    chunk.handle = 0;
  }
  if (!claim(bytes)) return false;
  if (!make_usable(chunks.front().address, bytes)) {
    unmap({chunks.front().address, bytes, 0});
    return false;
  }
  if (budget_ != nullptr) {
    for (const Chunk& chunk : chunks) budget_->promise({chunk.address, chunk.bytes});
  }
  return true;
}

void HostMemory::unmap(const Chunk& chunk) noexcept {
  if (budget_ != nullptr) budget_->forget(chunk.address);
  vacate(chunk.address, chunk.bytes);
  unclaimed_ += chunk.bytes;
}

// The old addresses stay usable until every chunk has arrived, so undoing is only copying.
void HostMemory::move(std::span<Chunk> chunks, std::byte* address) {
  std::byte* const origin = chunks.front().address;
  std::size_t moved = 0;
  for (const Chunk& chunk : chunks) {
    if (!move_or_copy(address + moved, chunk.address, chunk.bytes)) {
      const int problem = errno;
      copy_and_drop(origin, address, moved);
      vacate(address, moved + chunk.bytes);
      fail(ErrorCode::out_of_memory, "mprotect of {} failed: {}", describe_bytes(chunk.bytes),
           describe_errno(problem));
    }
    moved += chunk.bytes;
  }
  vacate(origin, moved);
  for (Chunk& chunk : chunks) {
    if (budget_ != nullptr) budget_->forget(chunk.address);
    chunk.address = address + (chunk.address - origin);
    if (budget_ != nullptr) budget_->promise({chunk.address, chunk.bytes});
  }
}

}  // namespace thc::backend::host
