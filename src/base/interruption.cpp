#include "base/interruption.hpp"

#include "base/error.hpp"

namespace thc {
namespace {

// Replaced ones stay linked, since another thread may be about to call them.
struct InstalledCheck {
  InterruptCheck check;
  void* context;
  const InstalledCheck* replaced;
};
std::atomic<const InstalledCheck*> installed_check{nullptr};

}  // namespace

void set_interrupt_check(InterruptCheck check, void* context) {
  auto* added = new InstalledCheck{check, context, installed_check};
  while (!installed_check.compare_exchange_weak(added->replaced, added)) {
  }
}

bool has_interrupt_check() noexcept {
  const InstalledCheck* installed = installed_check;
  return installed != nullptr && installed->check != nullptr;
}

bool Interruption::requested() noexcept {
  if (requested_.load(std::memory_order_relaxed)) return true;
  const InstalledCheck* installed = installed_check;
  if (installed == nullptr || installed->check == nullptr) return false;
  if (std::this_thread::get_id() != caller_) return false;
  const Clock::time_point now = Clock::now();
  if (start_ == Clock::time_point()) start_ = last_check_ = now;
  if (now - last_check_ < interval) return false;
  const double seconds = std::chrono::duration<double>(now - start_).count();
  requested_ = installed->check(installed->context, seconds) != 0;
  last_check_ = Clock::now();
  return requested_;
}

void Interruption::poll() {
  if (requested()) fail(ErrorCode::cancelled, "the call was interrupted");
}

}  // namespace thc
