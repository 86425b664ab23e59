#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "storage/mapping/map_request.hpp"

namespace thc {

class MappedFile;

// THMapAllocatorContext, and the work of the two map allocators. Make it with `new`. It maps once;
// destroying it unmaps, so an allocator's free is `delete`.
class MapContext {
 public:
  enum class Kind : std::uint8_t {
    plain,       // THMapAllocator.
    refcounted,  // THRefcountedMapAllocator: holders are counted in a prefix of the memory.
  };

  // `path` may be null.
  MapContext(const char* path, int flags, int descriptor = -1);
  ~MapContext();

  // `count` <= 0 is the whole file, less a partial last element. A failure leaves the context and
  // the file as they were.
  std::byte* map(Kind kind, std::int64_t count, std::size_t element_bytes = 1);

  char* path() noexcept { return request_.path.data(); }
  // -1 once mapped, unless it is kept.
  int descriptor() const noexcept;
  // Bytes mapped, the prefix included; 0 before that.
  std::size_t bytes() const noexcept;
  std::size_t data_bytes() const noexcept;

  // `data` is from a refcounted `map`. drop_holder returns true when no holder is left.
  static void add_holder(void* data) noexcept;
  static bool drop_holder(void* data) noexcept;

 private:
  MapRequest request_;
  Kind kind_ = Kind::plain;
  std::unique_ptr<MappedFile> file_;
};

}  // namespace thc
