#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <thread>

// Note [Interruption]. A language's signal handlers only set a flag, which its runtime cannot act
// on during a foreign call. So a long call asks the program's check, now and then, whether to stop.
// The check runs on the calling thread, where it can tell a harmless signal from one that raises.
namespace thc {

// Gives non-zero to stop. `seconds` is how long the call has been waiting.
using InterruptCheck = std::int32_t (*)(void* context, double seconds);

// Null removes the check.
void set_interrupt_check(InterruptCheck check, void* context);
bool has_interrupt_check() noexcept;

// The state of one call that may be long. The calling thread makes it, and holds no lock.
class Interruption {
 public:
  static constexpr std::chrono::milliseconds interval{20};

  // Any thread may ask, but only the calling one runs the check, and at most once an interval.
  bool requested() noexcept;
  // Fails as cancelled if it is requested.
  void poll();

 private:
  using Clock = std::chrono::steady_clock;

  const std::thread::id caller_ = std::this_thread::get_id();
  std::atomic<bool> requested_{false};
  Clock::time_point start_{};  // Set at the first poll, so that a short call reads no clock.
  Clock::time_point last_check_{};
};

}  // namespace thc
