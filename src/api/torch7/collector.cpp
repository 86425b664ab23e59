#include "api/torch7/collector.hpp"

#include <unwind.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>

#include "api/torch7/general.hpp"

namespace thc::torch7 {
namespace {

// Note [Inside a collector]. A handler that throws or jumps never clears a flag, and a flag alone
// would then switch collection off for good. So we keep where on the stack the handler was called,
// and ask the unwinder whether that call is still there. Where frames without unwind tables block
// the view, we take it that it is: an error is better than endless recursion.
thread_local std::uintptr_t handler_frame = 0;

void run_marked(GcHandler handler) {
  handler_frame = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  handler.function(handler.data);
  handler_frame = 0;
}
// Volatile, so that the compiler neither inlines nor clones the function that we look for.
void (*const volatile marked_call)(GcHandler) = run_marked;

bool inside_handler() {
  if (handler_frame == 0) return false;
  struct Search {
    std::uintptr_t below = 0;  // Where the last function at or below the mark starts.
    bool passed = false;
  } search;
  _Unwind_Backtrace(
      [](_Unwind_Context* frame, void* erased) {
        auto& found = *static_cast<Search*>(erased);
        // This is the frame's own stack pointer.
        found.passed = _Unwind_GetCFA(frame) > handler_frame;
        if (found.passed) return _URC_END_OF_STACK;
        found.below = _Unwind_GetRegionStart(frame);
        return _URC_NO_REASON;
      },
      &search);
  return !search.passed || search.below == reinterpret_cast<std::uintptr_t>(marked_call);
}

thread_local GcHandler thread_gc_handler;

HeapCount host_heap_count;

std::ptrdiff_t add_clamped(std::ptrdiff_t total, std::ptrdiff_t change) {
  std::ptrdiff_t sum = 0;
  if (__builtin_add_overflow(total, change, &sum))
    return std::numeric_limits<std::ptrdiff_t>::max();
  return std::max<std::ptrdiff_t>(sum, 0);
}

}  // namespace

void collect(GcHandler handler) {
  if (handler && !inside_handler()) marked_call(handler);
}

Collector host_collector() noexcept {
  if (!thread_gc_handler) return {};
  return {[](void*) { collect(thread_gc_handler); }, nullptr};
}

void set_gc_handler(void (*handler)(void*), void* data) { thread_gc_handler = {handler, data}; }

void heap_update(std::ptrdiff_t bytes) { host_heap_count.update(bytes, thread_gc_handler); }

void HeapCount::update(std::ptrdiff_t change, GcHandler handler) {
  std::ptrdiff_t before = bytes_;
  while (!bytes_.compare_exchange_weak(before, add_clamped(before, change))) {
  }
  if (change <= 0 || !handler || add_clamped(before, change) <= threshold_) return;
  collect(handler);
  // If little was garbage, collecting again soon would be wasted.
  const std::ptrdiff_t kept = bytes_;
  if (kept > threshold_ / 5 * 4) threshold_ = add_clamped(kept, kept / 5 * 2);
}

}  // namespace thc::torch7
