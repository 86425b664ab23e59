#pragma once

#include <atomic>

#include "backend/backend.hpp"
#include "backend/host/checker.hpp"
#include "base/host_budget.hpp"

namespace thc::backend::host {

// Anonymous memory, in huge pages where the system grants them. It hands out at most `capacity` in
// all, and only what the budget admits, if it has one: see Note [Overcommit].
class HostMemory final : public Memory, public Paging {
 public:
  explicit HostMemory(std::size_t capacity, HostBudget* budget = nullptr)
      : unclaimed_(capacity), budget_(budget) {}

  std::size_t unclaimed_bytes() const noexcept { return unclaimed_; }

  std::byte* allocate(std::size_t bytes) override;
  void deallocate(std::byte* address, std::size_t bytes) noexcept override;
  Paging* paging() noexcept override { return this; }
  std::unique_ptr<MemoryChecker> make_checker() override { return host::make_checker(); }

  std::byte* reserve(std::size_t bytes) override;
  void unreserve(std::byte* address, std::size_t bytes) noexcept override;
  bool map(std::span<Chunk> chunks) override;
  void unmap(const Chunk& chunk) noexcept override;
  void move(std::span<Chunk> chunks, std::byte* address) override;

 private:
  bool claim(std::size_t bytes);
  std::byte* allocate_pages(std::size_t bytes);

  std::atomic<std::size_t> unclaimed_;
  HostBudget* budget_;
};

}  // namespace thc::backend::host
