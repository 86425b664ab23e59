#include <algorithm>
#include <atomic>

#include "api/torch7/state.hpp"
#include "api/torch7/state_calls.hpp"
#include "base/error.hpp"

namespace thc::torch7 {
namespace {

using backend::VendorLibrary;

std::atomic<int>& handle_count(THCState* state, VendorLibrary library) {
  return THCState::running(state).fields.handle_counts[static_cast<std::size_t>(library)];
}

void reserve_handles(THCState* state, VendorLibrary library, int count) {
  std::atomic<int>& reserved = handle_count(state, library);
  if (count < 0) {
    fail(ErrorCode::invalid_argument, "cannot reserve {} handles; the least is 0", count);
  }
  state->with_resources(
      [&](Resources& /*locked*/) { reserved = std::max(reserved.load(), count); });
}

void check_index(THCState* state, VendorLibrary library, int index) {
  const int count = handle_count(state, library);
  if (index < 1 || index > count) {
    fail(ErrorCode::out_of_range, "{} is not a valid handle; the handles are 1 to {}", index,
         count);
  }
}

int current_index(THCState* state, VendorLibrary library) {
  Selection* chosen = Selection::find(THCState::running(state));
  return chosen != nullptr ? chosen->handle_index(library).load() : 1;
}

void set_current_index(THCState* state, VendorLibrary library, int index) {
  check_index(state, library, index);
  state->selection().handle_index(library) = index;
}

void* device_handle(THCState* state, VendorLibrary library, int device_index, int index) {
  check_index(state, library, index);
  Device& device = state->device(device_index);
  const auto kept = [&](std::shared_ptr<void> offered) {
    return state->with_resources([&](Resources& resources) {
      std::shared_ptr<void>& handle = resources.devices[&device].handles[{library, index}];
      if (!handle) handle = std::move(offered);
      return handle.get();
    });
  };
  // Loading the library takes seconds, so it is done unlocked.
  void* handle = kept(nullptr);
  return handle != nullptr ? handle : kept(device.driver().new_vendor_handle(library));
}

// The handle's work goes on the current stream, where the pool expects the caller's work to be.
void* current_handle(THCState* state, VendorLibrary library) {
  Stream& stream = THCState::running(state).current_stream();
  Device& device = stream.device();
  void* handle = device_handle(state, library, device.index(), current_index(state, library));
  device.driver().set_vendor_queue(library, handle, stream.queue());
  return handle;
}

}  // namespace

void state_reserve_blas_handles(THCState* state, int count) {
  reserve_handles(state, VendorLibrary::blas, count);
}
int state_get_num_blas_handles(THCState* state) { return handle_count(state, VendorLibrary::blas); }
int state_get_current_blas_handle_index(THCState* state) {
  return current_index(state, VendorLibrary::blas);
}
void state_set_current_blas_handle_index(THCState* state, int index) {
  set_current_index(state, VendorLibrary::blas, index);
}
cublasContext* state_get_current_blas_handle(THCState* state) {
  return static_cast<cublasContext*>(current_handle(state, VendorLibrary::blas));
}
cublasContext* state_get_device_blas_handle(THCState* state, int device, int index) {
  return static_cast<cublasContext*>(device_handle(state, VendorLibrary::blas, device, index));
}

void state_reserve_sparse_handles(THCState* state, int count) {
  reserve_handles(state, VendorLibrary::sparse, count);
}
int state_get_num_sparse_handles(THCState* state) {
  return handle_count(state, VendorLibrary::sparse);
}
int state_get_current_sparse_handle_index(THCState* state) {
  return current_index(state, VendorLibrary::sparse);
}
void state_set_current_sparse_handle_index(THCState* state, int index) {
  set_current_index(state, VendorLibrary::sparse, index);
}
cusparseContext* state_get_current_sparse_handle(THCState* state) {
  return static_cast<cusparseContext*>(current_handle(state, VendorLibrary::sparse));
}
cusparseContext* state_get_device_sparse_handle(THCState* state, int device, int index) {
  return static_cast<cusparseContext*>(device_handle(state, VendorLibrary::sparse, device, index));
}

}  // namespace thc::torch7
