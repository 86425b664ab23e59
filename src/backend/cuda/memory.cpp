#include "backend/cuda/memory.hpp"

#include <sys/mman.h>

#include <array>

#include "base/arithmetic.hpp"
#include "base/workers.hpp"

namespace thc::backend::cuda {
namespace {

constexpr CUresult exhausted = CUDA_ERROR_OUT_OF_MEMORY;

CUmemLocation location_of(CUdevice device) {
  CUmemLocation location{};
  location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  location.id = device;
  return location;
}

// Undoes a half-finished step, unless it is dismissed.
template <class Undo>
class Rollback {
 public:
  explicit Rollback(Undo undo) : undo_(undo) {}
  Rollback(const Rollback&) = delete;
  Rollback& operator=(const Rollback&) = delete;
  ~Rollback() {
    if (armed_) undo_();
  }
  void dismiss() noexcept { armed_ = false; }

 private:
  Undo undo_;
  bool armed_ = true;
};

CUmemAllocationProp page_properties(const Context& context) {
  CUmemAllocationProp properties{};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location = location_of(context.device());
  // The flag lets network cards reach the pages, as they can a plain allocation.
  properties.allocFlags.gpuDirectRDMACapable = static_cast<unsigned char>(
      context.attribute(CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED));
  return properties;
}

// Maps one page and undoes it. A lack of memory proves nothing, and counts as success.
bool can_map_page(const CUmemAllocationProp& properties) noexcept {
  constexpr std::size_t page = Paging::page_size;
  CUdeviceptr address = 0;
  if (driver.address_reserve.unchecked(&address, page, page, 0, 0) != CUDA_SUCCESS) return true;
  CUmemGenericAllocationHandle handle = 0;
  CUresult result = driver.pages_create.unchecked(&handle, page, &properties, 0);
  if (result == CUDA_SUCCESS) {
    result = driver.pages_map.unchecked(address, page, 0, handle, 0);
    if (result == CUDA_SUCCESS) {
      const CUmemAccessDesc access = access_for(properties.location.id, true);
      result = driver.pages_set_access.unchecked(address, page, &access, 1);
      driver.pages_unmap.unchecked(address, page);
    }
    driver.pages_release.unchecked(handle);
  }
  driver.address_free.unchecked(address, page);
  return result == CUDA_SUCCESS || result == exhausted;
}

// Access for a device and for every peer that can reach it, so that their kernels may use its
// pages.
std::vector<CUmemAccessDesc> access_with_peers(CUdevice owner) {
  std::vector<CUmemAccessDesc> access{access_for(owner, true)};
  int count = 0;
  driver.device_count(&count);
  for (int index = 0; index < count; ++index) {
    CUdevice peer = 0;
    driver.device_get(&peer, index);
    int possible = 0;
    if (peer != owner) driver.device_can_access(&possible, peer, owner);
    if (possible != 0) access.push_back(access_for(peer, true));
  }
  return access;
}

// Note [Pinning]. Pinning costs mostly the time to fault the pages in, which the driver does on one
// thread. So the workers do that, each in a mapping of its own so that they share no lock. The
// pages are shared, like the driver's: a fork would copy private ones, from under the device on
// older kernels. Returns null if the system refuses.
std::byte* map_in_parallel(std::size_t bytes) {
  void* reserved = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (reserved == MAP_FAILED) return nullptr;
  Rollback unmap([&] { munmap(reserved, bytes); });
  auto* const start = static_cast<std::byte*>(reserved);
  const std::size_t piece_bytes = round_up(bytes / 16, MiB);
  for (std::size_t at = 0; at < bytes; at += piece_bytes) {
    if (mmap(start + at, std::min(piece_bytes, bytes - at), PROT_READ | PROT_WRITE,
             MAP_SHARED | MAP_ANONYMOUS | MAP_FIXED, -1, 0) == MAP_FAILED) {
      return nullptr;
    }
  }
  workers::parallel_for({bytes, piece_bytes}, [start](workers::Chunk piece) {
    for (std::size_t at = piece.begin; at < piece.end; at += 4 * KiB) start[at] = std::byte{0};
  });
  unmap.dismiss();
  return start;
}

}  // namespace

std::optional<CUmemAllocationProp> probe_page_properties(const Context& context) {
  CUmemAllocationProp properties = page_properties(context);
  if (can_map_page(properties)) return properties;
  properties.allocFlags.gpuDirectRDMACapable = 0;
  if (can_map_page(properties)) return properties;
  return std::nullopt;
}

CUmemAccessDesc access_for(CUdevice device, bool enable) {
  return {location_of(device),
          enable ? CU_MEM_ACCESS_FLAGS_PROT_READWRITE : CU_MEM_ACCESS_FLAGS_PROT_NONE};
}

bool CudaPaging::supported(const Context& context) {
  if (context.attribute(CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED) == 0) return false;
  const CUmemAllocationProp properties = page_properties(context);
  std::size_t granularity = 0;
  driver.pages_granularity(&granularity, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM);
  return granularity != 0 && page_size % granularity == 0;
}

CudaPaging::CudaPaging(Context& context)
    : context_(context), access_(access_with_peers(context.device())) {}

// The probe needs a context, which is too costly to make for a device that is only listed.
void CudaPaging::prepare() {
  const std::lock_guard lock(mutex_);
  if (properties_ || broken_) return;
  properties_ = probe_page_properties(context_);
  broken_ = !properties_;
}

std::byte* CudaPaging::reserve(std::size_t bytes) {
  const Context::Scope scope(context_);
  prepare();
  if (broken_) return nullptr;
  CUdeviceptr address = 0;
  const CUresult result = driver.address_reserve.unchecked(&address, bytes, page_size, 0, 0);
  // A size beyond the whole address space is refused as invalid.
  if (result == exhausted || result == CUDA_ERROR_INVALID_VALUE) return nullptr;
  driver.address_reserve.check(result);
  return from_driver(address);
}

void CudaPaging::unreserve(std::byte* address, std::size_t bytes) noexcept {
  context_.release([&] { driver.address_free(to_driver(address), bytes); });
}

bool CudaPaging::map(std::span<Chunk> chunks) {
  if (chunks.empty()) return true;
  const ProfiledRange range("libthc: map pages");
  const Context::Scope scope(context_);
  const std::lock_guard lock(mutex_);
  std::size_t created = 0;
  Rollback rollback([&] {
    for (const Chunk& chunk : chunks.first(created)) {
      detach(chunk);
      driver.pages_release.unchecked(chunk.handle);
    }
  });
  std::size_t bytes = 0;
  for (Chunk& chunk : chunks) {
    CUmemGenericAllocationHandle handle = 0;
    if (!finds_memory(driver.pages_create, &handle, chunk.bytes, &*properties_, 0)) return false;
    chunk.handle = handle;
    ++created;
    if (!attach(chunk)) return false;
    bytes += chunk.bytes;
  }
  if (!open(chunks.front().address, bytes)) return false;
  rollback.dismiss();
  return true;
}

void CudaPaging::unmap(const Chunk& chunk) noexcept {
  context_.release([&] {
    const ProfiledRange range("libthc: unmap pages");
    const std::lock_guard lock(mutex_);
    detach(chunk);
    driver.pages_release(chunk.handle);
  });
}

// Every chunk has both addresses before any loses its old one, so undoing is only unmapping.
void CudaPaging::move(std::span<Chunk> chunks, std::byte* address) {
  const ProfiledRange range("libthc: move pages");
  const Context::Scope scope(context_);
  const std::lock_guard lock(mutex_);
  const auto moved = [address, origin = chunks.front().address](const Chunk& chunk) {
    return Chunk{address + (chunk.address - origin), chunk.bytes, chunk.handle};
  };
  Rollback rollback([&] {
    for (const Chunk& chunk : chunks) detach(moved(chunk));
  });
  for (const Chunk& chunk : chunks) {
    const Chunk twin = moved(chunk);
    if (!attach(twin) || !open(twin.address, twin.bytes)) fail_call("cuMemMap", exhausted);
  }
  rollback.dismiss();
  for (Chunk& chunk : chunks) {
    detach(chunk);
    chunk = moved(chunk);
  }
}

void CudaPaging::set_access(CUdevice peer, bool enable) {
  const Context::Scope scope(context_);
  const std::lock_guard lock(mutex_);
  const CUmemAccessDesc access = access_for(peer, enable);
  for (const auto& [address, bytes] : mapped_) {
    driver.pages_set_access(to_driver(address), bytes, &access, 1);
  }
  std::erase_if(access_, [peer](const CUmemAccessDesc& each) { return each.location.id == peer; });
  if (enable) access_.push_back(access);
}

bool CudaPaging::attach(const Chunk& chunk) {
  const auto entry = mapped_.emplace(chunk.address, chunk.bytes).first;
  Rollback rollback([&] { mapped_.erase(entry); });
  if (!finds_memory(driver.pages_map, to_driver(chunk.address), chunk.bytes, 0, chunk.handle, 0)) {
    return false;
  }
  rollback.dismiss();
  return true;
}

void CudaPaging::detach(const Chunk& chunk) noexcept {
  if (mapped_.erase(chunk.address) != 0) {
    driver.pages_unmap.unchecked(to_driver(chunk.address), chunk.bytes);
  }
}

bool CudaPaging::open(std::byte* address, std::size_t bytes) {
  const auto open_to = [&](std::size_t devices) {
    return finds_memory(driver.pages_set_access, to_driver(address), bytes, access_.data(),
                        devices);
  };
  // A peer may refuse, as one in exclusive use does. The owner then gets its memory all the same.
  bool opened = false;
  if (access_.size() > 1 && ignoring_errors([&] { opened = open_to(access_.size()); }))
    return opened;
  return open_to(1);
}

DeviceMemory::DeviceMemory(Context& context) : context_(context) {
  if (ComputeSanitizer::active()) {
    sanitizer_.emplace(context);  // It cannot follow blocks in mapped pages.
  } else if (CudaPaging::supported(context)) {
    paging_.emplace(context);
  }
}

std::byte* DeviceMemory::allocate(std::size_t bytes) {
  const ProfiledRange range("libthc: allocate");
  const Context::Scope scope(context_);
  CUdeviceptr address = 0;
  if (!finds_memory(driver.memory_allocate, &address, bytes)) return nullptr;
  Rollback rollback([address] { driver.memory_free.unchecked(address); });
  const std::lock_guard lock(mutex_);
  allocated_.insert(from_driver(address));
  if (sanitizer_) sanitizer_->add_allocation({from_driver(address), bytes});
  rollback.dismiss();
  return from_driver(address);
}

void DeviceMemory::deallocate(std::byte* address, std::size_t /*bytes*/) noexcept {
  context_.release([&] {
    {
      const std::lock_guard lock(mutex_);
      allocated_.erase(address);
    }
    if (sanitizer_) sanitizer_->remove_allocation(address);
    driver.memory_free(to_driver(address));
  });
}

bool DeviceMemory::owns(const void* address) {
  const std::lock_guard lock(mutex_);
  return allocated_.contains(address);
}

std::byte* PinnedMemory::allocate(std::size_t bytes) {
  if (!budget_.admits(bytes)) return nullptr;
  const ProfiledRange range("libthc: pin host memory");
  const Context::Scope scope(context_);
  if (std::byte* address = map_and_register(bytes)) return address;
  constexpr unsigned flags = CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP;
  void* address = nullptr;
  const CUresult result = driver.pinned_allocate.unchecked(&address, bytes, flags);
  // The driver has several ways to say that the system would not lock so much.
  if (result == exhausted || result == CUDA_ERROR_INVALID_VALUE ||
      result == CUDA_ERROR_OPERATING_SYSTEM) {
    return nullptr;
  }
  driver.pinned_allocate.check(result);
  return static_cast<std::byte*>(address);
}

std::byte* PinnedMemory::map_and_register(std::size_t bytes) {
  if (bytes <= Paging::page_size ||
      context_.attribute(CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM) == 0) {
    return nullptr;
  }
  std::byte* const address = map_in_parallel(bytes);
  if (address == nullptr) return nullptr;
  Rollback unmap([&] { munmap(address, bytes); });
  constexpr unsigned flags = CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP;
  if (driver.host_register.unchecked(address, bytes, flags) != CUDA_SUCCESS) return nullptr;
  Rollback unregister([address] { driver.host_unregister.unchecked(address); });
  const std::lock_guard lock(mutex_);
  registered_.insert(address);
  unregister.dismiss();
  unmap.dismiss();
  return address;
}

void PinnedMemory::deallocate(std::byte* address, std::size_t bytes) noexcept {
  context_.release([&] {
    std::unique_lock lock(mutex_);
    const bool was_registered = registered_.erase(address) != 0;
    lock.unlock();
    if (!was_registered) return driver.pinned_free(address);
    driver.host_unregister(address);
    munmap(address, bytes);
  });
}

std::optional<AddressInfo> describe_address(const void* address) {
  unsigned type = 0;
  int device = 0;
  CUdeviceptr start = 0;
  CUcontext owner = nullptr;  // Stays null for mapped pages and the driver's own pools.
  std::array names{CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
                   CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_CONTEXT};
  std::array<void*, names.size()> values{&type, &device, &start, &owner};
  driver.pointer_attributes(names.size(), names.data(), values.data(), to_driver(address));
  if (type == CU_MEMORYTYPE_HOST)
    return AddressInfo{AddressInfo::Place::pinned_host, device, false};
  if (type != CU_MEMORYTYPE_DEVICE) return std::nullopt;
  return AddressInfo{AddressInfo::Place::device, device,
                     owner != nullptr && start == to_driver(address)};
}

}  // namespace thc::backend::cuda
