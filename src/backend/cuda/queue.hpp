#pragma once

#include "backend/backend.hpp"
#include "backend/cuda/device.hpp"

namespace thc::backend::cuda {

// Not yet recorded. The context is current.
std::unique_ptr<Event> new_event(Context& context, bool timed);
CUevent native_event(Event& event);

class CudaQueue : public Queue {
 public:
  // The NULL stream.
  explicit CudaQueue(CudaDevice& device) : device_(device), context_(device.context()) {}
  CudaQueue(CudaDevice& device, QueueOptions options);
  // A stream that stays its owner's.
  CudaQueue(CudaDevice& device, CUstream stream) : CudaQueue(device) { stream_ = stream; }
  CudaQueue(const CudaQueue&) = delete;
  CudaQueue& operator=(const CudaQueue&) = delete;
  ~CudaQueue() override;

  void fill(std::byte* to, std::size_t bytes, std::span<const std::byte> pattern) override;
  void copy(std::byte* to, const std::byte* from, std::size_t bytes) override;
  bool copy_from_peer(std::byte* to, Device& peer, const std::byte* from,
                      std::size_t bytes) override;
  void convert(std::byte* to, ElementType to_type, const std::byte* from, ElementType from_type,
               std::size_t count, Conversion conversion) override;
  void write(std::byte* to, const std::byte* host, std::size_t bytes) override;
  void read(std::byte* host, const std::byte* from, std::size_t bytes) override;
  void write_async(std::byte* to, const std::byte* host, std::size_t bytes) override;
  void read_async(std::byte* host, const std::byte* from, std::size_t bytes) override;
  std::unique_ptr<Event> record(bool timed) override;
  void wait(Event& event) override;
  void synchronize() override;
  void* native() override { return stream_; }
  virtual void launch(CUfunction function, const Extents& groups, const Extents& threads,
                      void** arguments);

 protected:
  Context& context() const noexcept { return context_; }

 private:
  bool fill_without_kernel(std::byte* to, std::size_t bytes, std::span<const std::byte> pattern);

  CudaDevice& device_;
  Context& context_;
  CUstream stream_ = nullptr;
  bool owned_ = false;
};

}  // namespace thc::backend::cuda
