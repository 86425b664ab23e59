#include <utility>

#include "memory/observers/observer.hpp"

namespace thc {
namespace {

class CheckerObserver final : public PoolObserver {
 public:
  explicit CheckerObserver(std::unique_ptr<backend::MemoryChecker> checker)
      : checker_(std::move(checker)) {}

  bool needs_guard() const noexcept override { return true; }
  void attach(Block& block, std::size_t /*kept_bytes*/, Stream& /*stream*/) noexcept override {
    checker_->forbid(guard_of(block));
  }
  void detach(Block& block) noexcept override { checker_->allow(guard_of(block)); }

 private:
  std::unique_ptr<backend::MemoryChecker> checker_;
};

}  // namespace

std::unique_ptr<PoolObserver> make_checker_observer(
    std::unique_ptr<backend::MemoryChecker> checker) {
  return std::make_unique<CheckerObserver>(std::move(checker));
}

}  // namespace thc
