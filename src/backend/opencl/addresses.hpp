#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <optional>

#include "backend/opencl/driver.hpp"

namespace thc::backend::opencl {

// A device address in the driver's terms: a buffer and an offset, or else an SVM pointer.
struct Location {
  cl_mem buffer = nullptr;
  std::size_t offset = 0;
  void* pointer = nullptr;
};

// Note [Addresses for buffers]. Callers do arithmetic on a storage's data, and a cl_mem allows
// none. So each buffer stands behind a range of address space with no memory in it, and this table
// leads back from an address to the buffer. An SVM allocation is listed too, for the sake of
// callers who want it as a cl_mem.
class Addresses {
 public:
  struct Range {
    std::byte* start;
    std::size_t bytes;
    bool is_svm;
    BufferHandle buffer;  // For SVM, a wrapper made on request.
  };

  Addresses(cl_context context, bool svm) : context_(context), svm_(svm) {}

  void add(Range range);
  // Takes out the range that contains `address`.
  std::optional<Range> remove(const std::byte* address) noexcept;

  // On a device with SVM, an address that is not listed is taken for the caller's own SVM.
  Location locate(const std::byte* address);
  // A buffer, but for the caller's own SVM.
  Location locate_preferring_buffer(const std::byte* address);
  // Always a buffer.
  Location locate_buffer(const std::byte* address);

 private:
  // These two need the lock.
  Range* find(const std::byte* address) noexcept;
  Location in_buffer(Range* range, const std::byte* address);

  cl_context context_;
  bool svm_;
  std::mutex mutex_;
  std::map<const std::byte*, Range> ranges_;
};

}  // namespace thc::backend::opencl
