#pragma once

#include <atomic>
#include <cstdint>

namespace thc::array {

// The state of Philox between calls: see kernels/philox.hpp.
struct Generator {
  Generator(std::uint64_t key, std::uint64_t drawn) : seed(key), draws(drawn) {}

  const std::uint64_t seed;
  std::atomic<std::uint64_t> draws;
};

// Takes some draws for a call. Unless they are kept it gives them back, so that a call which is
// tried again after a failure gets the same numbers.
class Draws {
 public:
  Draws(Generator& generator, std::uint64_t count)
      : generator_(generator), first_(generator.draws.fetch_add(count)), count_(count) {}
  Draws(const Draws&) = delete;
  Draws& operator=(const Draws&) = delete;
  ~Draws() {
    std::uint64_t end = first_ + count_;
    generator_.draws.compare_exchange_strong(end, first_);
  }

  std::uint64_t first() const noexcept { return first_; }
  void keep() noexcept { count_ = 0; }

 private:
  Generator& generator_;
  std::uint64_t first_;
  std::uint64_t count_;
};

}  // namespace thc::array
