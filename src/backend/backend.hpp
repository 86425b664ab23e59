#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "base/element_type.hpp"
#include "base/process.hpp"

// The seam between libthc and its drivers. A back end gives primitives;
// all policy is written once, above it.
//
// Unless a call says otherwise:
// - it is safe from any thread, needs no current context and leaves the caller's as it was;
// - it throws thc::Error on failure, naming the driver's call and error;
// - sizes are not 0, ranges are valid, and source and destination do not overlap;
// - it is not made after a fork or at exit: see Backend::usable. Destructors may be, and then leave
//   the driver alone. So may calls that wait, in ExitStage::stopped.
// A device address is a std::byte* that supports arithmetic, whether or not the host can read it.
namespace thc::backend {

// The values are those of the native surface, where 0 asks for the default.
enum class Kind : std::uint8_t { host = 1, cuda = 2, opencl = 3 };
// The size of a table that is indexed by kind.
inline constexpr std::size_t kind_slots = 4;

// What is known of a back end without starting it. Each has a row in the table of registry.cpp.
// Code outside src/backend asks for these facts, and never compares a kind with a driver's.
struct Traits {
  Kind kind;
  const char* name;
  // DLPack's DLDeviceType for its memory, and for its pinned host memory (0 if there is none).
  std::int32_t dlpack_type;
  std::int32_t dlpack_pinned_type;
  // Other libraries name its memory by a buffer handle and an offset, in a context of their own.
  bool uses_buffer_handles;
  // Backend::describe knows every address that a device can reach.
  bool describes_all_addresses;
  // Kernels can use the host address of pinned memory.
  bool kernels_reach_pinned;
  // Its devices may have Sharing.
  bool can_share;
};
const Traits& traits(Kind kind) noexcept;
inline const char* kind_name(Kind kind) noexcept { return traits(kind).name; }

// A point in a queue. It may outlive the queue.
class Event {
 public:
  virtual ~Event() = default;
  virtual bool finished() = 0;
  virtual void synchronize() = 0;
  // Both events are timed, finished, and of one device.
  virtual double seconds_since(Event& start) = 0;
};

inline constexpr std::size_t max_fill_pattern = 128;

class Device;

// Work that runs in order on a device. Calls return once it is queued. Destruction does not wait.
class Queue {
 public:
  virtual ~Queue() = default;

  // Byte i becomes pattern[i % pattern.size()], at any alignment and length.
  virtual void fill(std::byte* to, std::size_t bytes, std::span<const std::byte> pattern) = 0;
  virtual void copy(std::byte* to, const std::byte* from, std::size_t bytes) = 0;
  // Copies from another device with no help from the host. False, with nothing done, if it cannot.
  virtual bool copy_from_peer(std::byte* /*to*/, Device& /*peer*/, const std::byte* /*from*/,
                              std::size_t /*bytes*/) {
    return false;
  }
  // The types differ, and each address is a multiple of its element size.
  virtual void convert(std::byte* to, ElementType to_type, const std::byte* from,
                       ElementType from_type, std::size_t count, Conversion conversion) = 0;

  // `host` is reusable on return, pinned or not.
  virtual void write(std::byte* to, const std::byte* host, std::size_t bytes) = 0;
  // Returns once the bytes have arrived.
  virtual void read(std::byte* host, const std::byte* from, std::size_t bytes) = 0;
  // `host` is in use until the queue has passed this point. Pinned memory goes by DMA.
  virtual void write_async(std::byte* to, const std::byte* host, std::size_t bytes) = 0;
  virtual void read_async(std::byte* host, const std::byte* from, std::size_t bytes) = 0;

  // Marks everything queued so far, by us or through the native handle, and makes sure it starts.
  virtual std::unique_ptr<Event> record(bool timed) = 0;
  // Later work waits, on the device, for an event of the same device.
  virtual void wait(Event& event) = 0;
  virtual void synchronize() = 0;

  // CUstream or cl_command_queue. The host gives a distinct address, and null for its default.
  virtual void* native() = 0;
};

struct QueueOptions {
  bool non_blocking = false;  // Not ordered against CUDA's NULL stream.
  int priority = 0;           // Lower runs first; clamped to what the device has.
};

// Address space with memory mapped behind it piece by piece. Addresses and sizes are multiples of
// page_size. Nothing here waits for queued work.
class Paging {
 public:
  // One mapping: it is unmapped or moved whole.
  struct Chunk {
    std::byte* address;
    std::size_t bytes;
    std::uint64_t handle;
  };

  static constexpr std::size_t page_size = std::size_t{2} << 20;

  virtual ~Paging() = default;
  // Null when address space is exhausted.
  virtual std::byte* reserve(std::size_t bytes) = 0;
  virtual void unreserve(std::byte* address, std::size_t bytes) noexcept = 0;
  // Backs `chunks`, which are adjacent and ascending, and sets their handles. False when memory is
  // exhausted. Either all are mapped or none is.
  virtual bool map(std::span<Chunk> chunks) = 0;
  virtual void unmap(const Chunk& chunk) noexcept = 0;
  // Puts the memory of `chunks`, which are adjacent and ascending, behind other reserved addresses,
  // and updates theirs. On failure all stay where they were.
  virtual void move(std::span<Chunk> chunks, std::byte* address) = 0;
};

// A tool that the program runs under, which reports accesses to forbidden memory.
class MemoryChecker {
 public:
  virtual void forbid(std::span<std::byte> span) noexcept = 0;
  // `span` was passed to `forbid` earlier.
  virtual void allow(std::span<std::byte> span) noexcept = 0;
  virtual ~MemoryChecker() = default;
};

// A source of memory.
class Memory {
 public:
  virtual ~Memory() = default;
  // Aligned to 256 bytes at least, and safe to use in full. Null when exhausted.
  virtual std::byte* allocate(std::size_t bytes) = 0;
  // No queued work still uses it.
  virtual void deallocate(std::byte* address, std::size_t bytes) noexcept = 0;
  // Null if this memory can only be allocated whole.
  virtual Paging* paging() noexcept { return nullptr; }
  // Null unless the program runs under a memory checker.
  virtual std::unique_ptr<MemoryChecker> make_checker() { return nullptr; }
};

struct DeviceInfo {
  std::string name;
  std::string driver;  // Its name and version.
  std::size_t total_memory = 0;
  std::size_t max_allocation = 0;  // The most that one Memory::allocate can give.
  int compute_units = 0;
  bool is_gpu = false;
  bool fp64 = false;
  bool flushes_subnormals = false;  // Its arithmetic treats subnormal floats as zero.
  bool host_addressable = false;    // The host may read and write device addresses directly.
  bool real_addresses = false;      // Device addresses are valid in kernels: all but plain cl_mem.
  bool immediate = false;           // Queues finish their work before each call returns.
};

// What a driver knows of an address.
struct AddressInfo {
  enum class Place : std::uint8_t { device, pinned_host };
  Place place;
  int device;
  // The address starts a plain allocation of the driver's, which Device::free_foreign can release.
  bool starts_allocation;
};

// Where a device address lies in OpenCL's terms; on other back ends, the address and 0.
struct NativeBuffer {
  void* handle;
  std::size_t offset;
};

// Vendor libraries whose handles the Torch7 state gives out.
enum class VendorLibrary : std::uint8_t { blas, sparse };

// Parts of the seam with headers of their own.
class Blas;      // blas.hpp
class Compiler;  // compiler.hpp
class Indexing;  // indexing.hpp
class Interop;   // interop.hpp
class Sharing;   // sharing.hpp

class Device {
 public:
  virtual ~Device() = default;

  virtual const DeviceInfo& info() const noexcept = 0;
  // Empty if the driver does not report it.
  virtual std::optional<std::size_t> free_memory() = 0;
  virtual Memory& memory() noexcept = 0;
  // Host memory that the device reaches by DMA.
  virtual Memory& pinned_memory() noexcept = 0;

  // This is called once. On CUDA it gives the NULL stream.
  virtual std::unique_ptr<Queue> default_queue() = 0;
  virtual std::unique_ptr<Queue> new_queue(QueueOptions options) = 0;
  // Waits for work in queues that are not ours, where the driver can.
  virtual void synchronize() {}

  // Each is null if the back end lacks that part.
  virtual Blas* blas() { return nullptr; }
  virtual Compiler* compiler() { return nullptr; }
  virtual Indexing* indexing() { return nullptr; }
  virtual Interop* interop() { return nullptr; }
  virtual Sharing* sharing() { return nullptr; }

  // CUcontext or cl_context; CUdevice or cl_device_id. Null on the host.
  virtual void* native_context() { return nullptr; }
  virtual void* native_device() { return nullptr; }
  // The handle lives as long as the allocation under `address`.
  virtual NativeBuffer native_buffer(std::byte* address) { return {address, 0}; }

  // Makes host pages visible to the device, and returns their device address; null if it cannot.
  virtual std::byte* share_host(std::byte* /*host*/, std::size_t /*bytes*/) { return nullptr; }
  virtual void unshare_host(std::byte* /*host*/, std::size_t /*bytes*/) noexcept {}
  // Releases an allocation that the caller made with the driver: see AddressInfo.
  virtual void free_foreign(std::byte* /*address*/) noexcept {}

  virtual bool can_access(Device& /*peer*/) { return false; }
  // Lets this device's kernels and copies reach the memory of `peer`, for which can_access is true.
  virtual void set_access(Device& /*peer*/, bool /*enable*/) {}

  // Loads the library on first use. Unsupported unless overridden. The handle is destroyed with
  // its last owner.
  virtual std::shared_ptr<void> new_vendor_handle(VendorLibrary library);
  virtual void set_vendor_queue(VendorLibrary /*library*/, void* /*handle*/, Queue& /*queue*/) {}
};

// A started driver with at least one device. It is never destroyed.
class Backend {
 public:
  explicit Backend(Kind kind);
  virtual ~Backend() = default;

  Kind kind() const noexcept { return kind_; }
  const Traits& traits() const noexcept { return backend::traits(kind_); }
  // Whether it was started before a fork, by the parent.
  bool inherited() const noexcept { return generation_ != fork_generation(); }
  // False in the child of a fork and at exit, where drivers hang or crash. The host always works.
  bool usable() const noexcept {
    return kind_ == Kind::host || (!inherited() && !process_is_exiting());
  }
  // Fails as unavailable, naming the cause.
  void require_usable() const {
    if (!usable()) fail_unusable();
  }

  virtual int device_count() const noexcept = 0;
  // Cheap to call: a device makes its context on first use.
  virtual Device& device(int index) = 0;

  // The Torch7 surface's device for this thread. CUDA overrides these to agree with its runtime.
  virtual int current_device();
  virtual void set_current_device(int index);

  // Empty for pageable memory, and for addresses that the driver does not know.
  virtual std::optional<AddressInfo> describe(const void* /*address*/) { return std::nullopt; }

 private:
  [[noreturn]] void fail_unusable() const;

  Kind kind_;
  std::uint32_t generation_;
};

}  // namespace thc::backend
