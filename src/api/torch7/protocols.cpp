#include "api/torch7/protocols.hpp"

#include "api/torch7/checks.hpp"
#include "api/torch7/state.hpp"
#include "api/torch7/stream_handle.hpp"
#include "base/error.hpp"

namespace thc::torch7 {
namespace {

// The parts that both kinds of table have in common. Callers can rewrite a storage's `allocator`
// and its table at any time, so every call checks them.
template <class Table>
class TableProtocol : public AllocatorProtocol {
 public:
  bool can_reallocate(const Allocator& allocator) const noexcept final {
    return allocator.table != nullptr && table_of(allocator).realloc != nullptr;
  }

  void free(const Allocator& allocator, std::byte* data) const noexcept final {
    if (allocator.table == nullptr || table_of(allocator).free == nullptr) return;
    try {
      table_of(allocator).free(allocator.context, data);
    } catch (...) {  // NOLINT(bugprone-empty-catch): a release has nobody to report to.
    }
  }

 protected:
  constexpr explicit TableProtocol(const Table* pool) : AllocatorProtocol(pool) {}
  ~TableProtocol() = default;

  static const Table& table_of(const Allocator& allocator) {
    return *static_cast<const Table*>(allocator.table);
  }

  static auto malloc_of(const Allocator& allocator) {
    const Table& table = not_null(static_cast<const Table*>(allocator.table), "the allocator");
    if (table.malloc == nullptr)
      fail(ErrorCode::invalid_argument, "the allocator's malloc is NULL");
    return table.malloc;
  }
};

class HostProtocol final : public TableProtocol<THAllocator> {
 public:
  constexpr HostProtocol() : TableProtocol(nullptr) {}

  std::byte* allocate(const Allocator& allocator, std::size_t bytes,
                      Stream& /*stream*/) const override {
    return checked(malloc_of(allocator)(allocator.context, static_cast<std::ptrdiff_t>(bytes)),
                   bytes);
  }

  std::byte* reallocate(const Allocator& allocator, std::byte* data, std::size_t /*old_bytes*/,
                        std::size_t new_bytes, Stream& /*stream*/) const override {
    const auto bytes = static_cast<std::ptrdiff_t>(new_bytes);
    return checked(table_of(allocator).realloc(allocator.context, data, bytes), new_bytes);
  }

 private:
  static std::byte* checked(void* data, std::size_t bytes) {
    if (data == nullptr && bytes != 0) {
      fail(ErrorCode::out_of_memory, "not enough memory: the host allocator refused {}",
           describe_bytes(bytes));
    }
    return static_cast<std::byte*>(data);
  }
};

class DeviceProtocol final : public TableProtocol<THCDeviceAllocator> {
 public:
  constexpr DeviceProtocol() : TableProtocol(&pool_allocator) {}

  std::byte* allocate(const Allocator& allocator, std::size_t bytes,
                      Stream& stream) const override {
    void* data = nullptr;
    const int status = malloc_of(allocator)(allocator.context, &data, bytes, native_stream(stream));
    return checked(status, data, bytes, stream.device());
  }

  std::byte* reallocate(const Allocator& allocator, std::byte* data, std::size_t old_bytes,
                        std::size_t new_bytes, Stream& stream) const override {
    void* moved = data;
    const int status = table_of(allocator).realloc(allocator.context, &moved, old_bytes, new_bytes,
                                                   native_stream(stream));
    return checked(status, moved, new_bytes, stream.device());
  }

 private:
  static std::byte* checked(int status, void* data, std::size_t bytes, const Device& device) {
    constexpr int status_out_of_memory = 2;
    if (status == status_out_of_memory || (status == 0 && data == nullptr && bytes != 0)) {
      fail(ErrorCode::out_of_memory, "out of memory on {}: the storage's allocator refused {}",
           device.label(), describe_bytes(bytes));
    }
    if (status != 0) {
      fail(ErrorCode::device, "the storage's allocator failed with code {} when asked for {} on {}",
           status, describe_bytes(bytes), device.label());
    }
    return static_cast<std::byte*>(data);
  }
};

constexpr HostProtocol host_protocol;
constexpr DeviceProtocol device_protocol;

}  // namespace

Allocator as_allocator(THAllocator& table, void* context) noexcept {
  return {&host_protocol, &table, context};
}

Allocator as_allocator(THCDeviceAllocator& table, void* context) noexcept {
  return {&device_protocol, &table, context};
}

}  // namespace thc::torch7
