#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "backend/backend.hpp"
#include "base/error.hpp"

// Queues, buffers and contexts that somebody else made with the same driver. A handle of another
// context or device fails as an invalid argument.
namespace thc::backend {

struct BorrowedBuffer {
  // Stands for the buffer's first byte. The buffer is retained until the last owner goes.
  std::shared_ptr<std::byte> address;
  std::size_t bytes;
  bool read_only;
};

class Interop {
 public:
  virtual ~Interop() = default;

  // Whether a handle that is not null is another name of the default queue.
  virtual bool names_default_queue(void* /*handle*/) noexcept { return false; }
  // The owner keeps `handle` valid while the result lives, unless the driver counts references.
  virtual std::unique_ptr<Queue> adopt_queue(void* handle) = 0;

  // For a queue that its owner may destroy whenever no call names it: `record` works even then.
  virtual std::unique_ptr<Queue> foreign_queue(void* handle) { return adopt_queue(handle); }
  // Tells foreign queues apart, even if a new one has the handle of one that was destroyed.
  virtual std::uint64_t foreign_identity(void* handle) {
    return reinterpret_cast<std::uintptr_t>(handle);
  }
  // Stands for all the queues of the device at once, whoever made them. Null where none can.
  virtual std::unique_ptr<Queue> every_queue() { return nullptr; }

  virtual BorrowedBuffer borrow_buffer(void* /*handle*/) {
    fail(ErrorCode::unsupported, "only the opencl back end has buffers");
  }
};

// A Backend that can work in a caller's context is also one of these.
class ContextAdopter {
 public:
  virtual ~ContextAdopter() = default;
  // An index for Backend::device: the same for the same pair, and past the count for a new one.
  virtual int adopt_context(void* context, void* device) = 0;
};

}  // namespace thc::backend
