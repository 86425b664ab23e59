#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <mutex>

#include "base/process.hpp"
#include "base/spin_lock.hpp"

namespace thc {

namespace detail {
// This is only a hint: any thread may use any shard.
inline thread_local unsigned shard_hint = 0;
}  // namespace detail

// State split so that threads do not contend. A thread that finds its shard taken moves on to the
// next and stays there. Shards belong to no thread, so nothing is stranded when one ends.
template <class T>
class Shards final : public ForkGuarded {
 public:
  static constexpr unsigned count = 32;

  // Shards lie two cache lines apart, since processors fetch lines in pairs.
  struct alignas(128) Shard : SpinLock {
    T value;
  };

  // A shard, locked for as long as this lives.
  class Held {
   public:
    explicit Held(Shard& locked) : shard_(locked) {}
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;
    ~Held() { shard_.unlock(); }
    T* operator->() const noexcept { return &shard_.value; }
    T& operator*() const noexcept { return shard_.value; }

   private:
    Shard& shard_;
  };

  Shards() { register_for_fork(LockRank::shard); }
  ~Shards() { unregister_for_fork(); }

  Held mine() noexcept {
    unsigned& hint = detail::shard_hint;
    Shard* shard = &shards_[hint];
    if (!shard->try_lock()) [[unlikely]] {
      hint = (hint + 1) % count;
      shard = &shards_[hint];
      shard->lock();
    }
    return Held(*shard);
  }

  auto begin() noexcept { return shards_.begin(); }
  auto end() noexcept { return shards_.end(); }

  // These lock and unlock all the shards.
  void lock() override {
    for (Shard& shard : shards_) shard.lock();
  }
  void unlock() override {
    for (Shard& shard : shards_) shard.unlock();
  }

 private:
  std::array<Shard, count> shards_{};
};

}  // namespace thc
