#include "backend/backend.hpp"

#include <array>

#include "backend/registry.hpp"
#include "base/error.hpp"

namespace thc::backend {
namespace {

thread_local std::array<std::optional<int>, kind_slots> current_device_by_kind{};

}  // namespace

std::shared_ptr<void> Device::new_vendor_handle(VendorLibrary library) {
  fail(ErrorCode::unsupported, "{} handles exist only on the cuda back end",
       library == VendorLibrary::blas ? "cuBLAS" : "cuSPARSE");
}

Backend::Backend(Kind kind) : kind_(kind), generation_(fork_generation()) { watch_forks(); }

int Backend::current_device() {
  if (const auto chosen = current_device_by_kind[static_cast<std::size_t>(kind_)]) return *chosen;
  const DeviceName initial = default_device();
  return initial.kind == kind_ ? initial.index : 0;
}

void Backend::set_current_device(int index) {
  current_device_by_kind[static_cast<std::size_t>(kind_)] = index;
}

void Backend::fail_unusable() const {
  if (inherited()) {
    fail(ErrorCode::unavailable,
         "the {} back end was started before fork and cannot be used in the child; fork before "
         "first use, exec, or use the host back end",
         kind_name(kind_));
  }
  fail(ErrorCode::unavailable, "the {} back end has stopped: the process is exiting",
       kind_name(kind_));
}

}  // namespace thc::backend
