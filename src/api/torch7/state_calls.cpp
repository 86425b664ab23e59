#include "api/torch7/state_calls.hpp"

#include "api/torch7/state.hpp"
#include "base/error.hpp"
#include "storage/mapping/mapping.hpp"

namespace thc::torch7 {

THCState* state_alloc() { return &THCState::allocate(); }

void state_free(THCState* state) {
  if (state != nullptr) THCState::allocated(state).recycle();
}

void cuda_init(THCState* state) { THCState::allocated(state).start(); }
void cuda_shutdown(THCState* state) { THCState::allocated(state).shut_down(); }
void magma_init(THCState* /*state*/) {}

void state_set_gc_handler(THCState* state, void (*handler)(void*), void* data) {
  THCState::allocated(state).set_gc_handler({handler, data});
}

void state_heap_update(THCState* state, std::ptrdiff_t bytes) {
  THCState::allocated(state).heap_update(bytes);
}

int state_get_num_devices(THCState* state) { return THCState::running(state).device_count(); }

int state_get_device(THCState* state) {
  backend::Backend& backend = THCState::running(state).backend();
  backend.require_usable();
  return backend.current_device();
}

void state_set_device(THCState* state, int device) {
  const Device& chosen = THCState::running(state).device(device);
  chosen.backend().set_current_device(chosen.index());
}

void state_synchronize(THCState* state) {
  storage::synchronize(THCState::running(state).current_device());
}

// As in Torch7, asking turns access on where it is possible and nobody has turned it off.
int state_get_peer_to_peer_access(THCState* state, int from, int to) {
  Device& source = THCState::running(state).device(from);
  Device& peer = state->device(to);
  if (from == to) return 1;
  return state->with_resources([&](Resources& resources) {
    auto& access = resources.devices[&source].peer_access;
    if (!access.contains(to)) {
      const bool possible = source.driver().can_access(peer.driver());
      if (possible) source.driver().set_access(peer.driver(), true);
      access[to] = possible;
    }
    return access[to] ? 1 : 0;
  });
}

void state_set_peer_to_peer_access(THCState* state, int from, int to, int enable) {
  const bool wanted = enable != 0;
  if ((state_get_peer_to_peer_access(state, from, to) != 0) == wanted) return;
  if (from == to) {
    fail(ErrorCode::invalid_argument, "device {} cannot lose access to its own memory", from);
  }
  Device& source = state->device(from);
  Device& peer = state->device(to);
  if (!source.driver().can_access(peer.driver())) {
    fail(ErrorCode::unsupported, "{} cannot reach the memory of {}", source.label(), peer.label());
  }
  state->with_resources([&](Resources& resources) {
    bool& access = resources.devices[&source].peer_access[to];
    if (access != wanted) source.driver().set_access(peer.driver(), wanted);
    access = wanted;
  });
}

int state_get_kernel_peer_to_peer_access_enabled(THCState* state) {
  return THCState::running(state).with_resources(
      [](Resources& resources) { return resources.kernel_peer_access ? 1 : 0; });
}

void state_set_kernel_peer_to_peer_access_enabled(THCState* state, int enable) {
  THCState::running(state).with_resources(
      [enable](Resources& resources) { resources.kernel_peer_access = enable != 0; });
}

}  // namespace thc::torch7
