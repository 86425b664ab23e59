#pragma once

#include "backend/backend.hpp"
#include "backend/host/blas.hpp"
#include "backend/host/indexing.hpp"
#include "backend/host/memory.hpp"
#include "backend/host/sharing.hpp"

namespace thc::backend::host {

// The processor and its memory.
class HostDevice final : public Device {
 public:
  HostDevice();

  const DeviceInfo& info() const noexcept override { return info_; }
  std::optional<std::size_t> free_memory() override;
  Memory& memory() noexcept override { return memory_; }
  Memory& pinned_memory() noexcept override { return memory_; }
  Indexing* indexing() override { return &indexing_; }
  Blas* blas() override { return &blas_; }

  std::unique_ptr<Queue> default_queue() override;
  std::unique_ptr<Queue> new_queue(QueueOptions options) override;

  Sharing* sharing() override { return &sharing_; }

 private:
  DeviceInfo info_;
  HostMemory memory_;
  HostSharing sharing_;
  HostIndexing indexing_;
  OpenBlas blas_;
};

}  // namespace thc::backend::host
