#include <array>
#include <map>
#include <mutex>

#include "base/debug.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "memory/device.hpp"
#include "memory/observers/observer.hpp"

namespace thc {
namespace {

constexpr std::byte fresh_poison{0xff};  // NaN in every floating type.
constexpr std::byte freed_poison{0xdd};
constexpr std::byte guard_poison{0xfd};

// The live blocks of every observed pool.
class Ledger {
 public:
  static Ledger& get() {
    static Lazy<Ledger> ledger;
    return ledger.get([] {
      at_exit([]() noexcept { ignoring_errors([] { get().report_leaks(); }); });
      return std::make_unique<Ledger>();
    });
  }

  void add(const Block& block, const Device& device) {
    std::string description = text("{} at {} on {}", describe_bytes(block.asked),
                                   static_cast<void*>(block.address), device.label());
    const std::lock_guard lock(mutex_);
    blocks_[&block] = std::move(description);
  }

  std::string remove(const Block& block) {
    const std::lock_guard lock(mutex_);
    auto entry = blocks_.extract(&block);
    return entry ? std::move(entry.mapped()) : "a block";
  }

 private:
  void report_leaks() {
    const std::lock_guard lock(mutex_);
    if (generation_ != fork_generation()) return;  // They are the parent's to free.
    for (const auto& entry : blocks_) report("leaked " + entry.second);
    blocks_.clear();
  }

  ForkSafeMutex mutex_{LockRank::leaf};
  std::map<const Block*, std::string> blocks_;
  std::uint32_t generation_ = fork_generation();
};

class DebugObserver final : public PoolObserver {
 public:
  explicit DebugObserver(Device& device) : device_(device) {}

  bool needs_guard() const noexcept override { return true; }

  void attach(Block& block, std::size_t kept_bytes, Stream& stream) noexcept override {
    ignoring_errors([&] {
      Ledger::get().add(block, device_);
      const StreamUse use(block.uses, stream);
      poison(stream, {block.address + kept_bytes, block.asked - kept_bytes}, fresh_poison);
      poison(stream, guard_of(block), guard_poison);
    });
  }

  void detach(Block& block) noexcept override {
    ignoring_errors([&] {
      const std::string description = Ledger::get().remove(block);
      const std::span<std::byte> guard = guard_of(block);
      std::array<std::byte, 2 * guard_bytes> seen{};
      device_.streams().fence(block.uses.ever()).wait();
      device_.default_stream().queue().read(seen.data(), guard.data(), guard.size());
      for (std::size_t offset = 0; offset < guard.size(); ++offset) {
        if (seen[offset] == guard_poison) continue;
        return report(text("overrun: byte {} was written, past the end of {}", block.asked + offset,
                           description));
      }
    });
  }

  void discard(Block& block) noexcept override {
    ignoring_errors([&] {
      Stream& stream = device_.default_stream();
      block.uses.include(block.uses.ever());
      const StreamUse use(block.uses, stream);
      poison(stream, {block.address, block.asked}, freed_poison);
    });
  }

 private:
  static void poison(Stream& stream, std::span<std::byte> span, std::byte value) {
    if (!span.empty()) stream.queue().fill(span.data(), span.size(), {&value, 1});
  }

  Device& device_;
};

}  // namespace

std::unique_ptr<PoolObserver> make_debug_observer(Device& device) {
  return std::make_unique<DebugObserver>(device);
}

}  // namespace thc
