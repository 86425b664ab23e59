#pragma once

#include <array>
#include <atomic>
#include <vector>

#include "api/torch7/stream_handle.hpp"

namespace thc::torch7 {

// What one thread has made current in one state. Most threads never choose, and have none.
// The thread owns it; the fields are atomic because another thread may shut the state down.
class Selection {
 public:
  static Selection* find(const THCState& state) noexcept {
    Selection* each = first_of_thread_;
    while (each != nullptr && each->state_ != &state) each = each->next_of_thread_;
    return each;
  }
  static Selection& get(const THCState& state, int device_count);
  // Puts every thread back on the defaults, and releases the streams that they held.
  static void reset_all(const THCState& state) noexcept;

  // An entry is null where stream_index names the stream.
  StreamHandle* stream(int device) const noexcept {
    return streams_[static_cast<std::size_t>(device)].load(std::memory_order_relaxed);
  }
  void select(StreamHandle& stream) noexcept;

  int stream_index() const noexcept { return stream_index_.load(std::memory_order_relaxed); }
  // Covers all devices.
  void select_index(int index) noexcept;

  std::atomic<int>& handle_index(backend::VendorLibrary library) noexcept {
    return handle_indices_[static_cast<std::size_t>(library)];
  }

 private:
  Selection(const THCState& state, int device_count)
      : state_(&state), streams_(static_cast<std::size_t>(device_count)) {}
  static void end_thread(void*) noexcept;

  static inline thread_local Selection* first_of_thread_ = nullptr;

  const THCState* state_;
  Selection* next_of_thread_ = nullptr;
  std::vector<std::atomic<StreamHandle*>> streams_;  // By device; each holds a reference.
  std::atomic<int> stream_index_{0};
  std::array<std::atomic<int>, 2> handle_indices_{1, 1};
};

}  // namespace thc::torch7
