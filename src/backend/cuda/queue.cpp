#include "backend/cuda/queue.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstring>

#include "base/arithmetic.hpp"

namespace thc::backend::cuda {
namespace {

class CudaEvent final : public Event {
 public:
  // The context is current.
  CudaEvent(Context& context, bool timed) : context_(context) {
    driver.event_create(&event_, timed ? CU_EVENT_DEFAULT : CU_EVENT_DISABLE_TIMING);
  }
  CudaEvent(const CudaEvent&) = delete;
  CudaEvent& operator=(const CudaEvent&) = delete;
  ~CudaEvent() override {
    context_.release([this] { driver.event_destroy(event_); });
  }

  static CUevent handle(Event& event) { return static_cast<CudaEvent&>(event).event_; }

  bool finished() override {
    const Context::Scope scope(context_);
    return driver.event_query.unless(CUDA_ERROR_NOT_READY, event_);
  }

  void synchronize() override {
    const Context::Scope scope(context_);
    driver.event_synchronize(event_);
  }

  double seconds_since(Event& start) override {
    const Context::Scope scope(context_);
    float milliseconds = 0;
    driver.event_elapsed(&milliseconds, handle(start), event_);
    return milliseconds / 1e3;
  }

 private:
  Context& context_;
  CUevent event_ = nullptr;
};

// Halves a pattern for as long as its halves are equal: a double's 0 becomes one byte.
std::span<const std::byte> shortened(std::span<const std::byte> pattern) {
  while (pattern.size() % 2 == 0) {
    const auto half = pattern.first(pattern.size() / 2);
    if (!std::equal(half.begin(), half.end(), half.end())) break;
    pattern = half;
  }
  return pattern;
}

template <class Word>
Word word_of(std::span<const std::byte> pattern) {
  Word word{};
  std::memcpy(&word, pattern.data(), sizeof word);
  return word;
}

// Note [Watching a read]. The driver reports the end of a copy some microseconds after its bytes
// have arrived. So a read of a few bytes fills its pinned destination with a marker, and watches
// it. A byte that has changed holds its final value. The driver's wait decides if the data happens
// to contain the marker, or is slow to come.
constexpr std::size_t most_watched_bytes = 16;
constexpr unsigned char marker = 0xA7;

bool see_arrival(const std::byte* pinned, std::size_t bytes) {
  const auto* watched = reinterpret_cast<const volatile unsigned char*>(pinned);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(20);
  const auto missing = [&] {
    std::size_t count = 0;
    for (std::size_t i = 0; i < bytes; ++i) count += watched[i] == marker ? 1 : 0;
    return count;
  };
  while (missing() == bytes) {
    if (std::chrono::steady_clock::now() > deadline) return false;
  }
  const bool is_whole = missing() == 0;
  std::atomic_thread_fence(std::memory_order_acquire);
  return is_whole;
}

}  // namespace

std::unique_ptr<Event> new_event(Context& context, bool timed) {
  return std::make_unique<CudaEvent>(context, timed);
}

CUevent native_event(Event& event) { return CudaEvent::handle(event); }

CudaQueue::CudaQueue(CudaDevice& device, QueueOptions options) : CudaQueue(device) {
  const Context::Scope scope(context_);
  driver.stream_create(&stream_, options.non_blocking ? CU_STREAM_NON_BLOCKING : CU_STREAM_DEFAULT,
                       options.priority);
  owned_ = true;
}

CudaQueue::~CudaQueue() {
  if (owned_) context_.release([this] { driver.stream_destroy(stream_); });
}

void CudaQueue::fill(std::byte* to, std::size_t bytes, std::span<const std::byte> pattern) {
  const Context::Scope scope(context_);
  pattern = shortened(pattern);
  if (!fill_without_kernel(to, bytes, pattern)) device_.kernels().fill(stream_, to, bytes, pattern);
}

// The driver's own stores cost half of a launch or less.
bool CudaQueue::fill_without_kernel(std::byte* to, std::size_t bytes,
                                    std::span<const std::byte> pattern) {
  const CUdeviceptr address = to_driver(to);
  const std::size_t word = pattern.size();
  const bool few_whole_words = bytes <= MiB && ((address | bytes) & (word - 1)) == 0;
  if (word == 1) {
    driver.memset8(address, word_of<std::uint8_t>(pattern), bytes, stream_);
  } else if (word == 2 && few_whole_words) {
    driver.memset16(address, word_of<std::uint16_t>(pattern), bytes / word, stream_);
  } else if (word == 4 && few_whole_words) {
    driver.memset32(address, word_of<std::uint32_t>(pattern), bytes / word, stream_);
  } else if (word == 8 && few_whole_words && bytes == word && device_.can_write64()) {
    driver.write64(stream_, address, word_of<std::uint64_t>(pattern),
                   CU_STREAM_WRITE_VALUE_DEFAULT);
  } else {
    return false;
  }
  return true;
}

void CudaQueue::copy(std::byte* to, const std::byte* from, std::size_t bytes) {
  const Context::Scope scope(context_);
  driver.copy(to_driver(to), to_driver(from), bytes, stream_);
}

bool CudaQueue::copy_from_peer(std::byte* to, Device& peer, const std::byte* from,
                               std::size_t bytes) {
  auto* source = dynamic_cast<CudaDevice*>(&peer);
  if (source == nullptr) return false;
  const Context::Scope scope(context_);
  driver.copy_from_peer(to_driver(to), context_.get(), to_driver(from), source->context().get(),
                        bytes, stream_);
  return true;
}

void CudaQueue::convert(std::byte* to, ElementType to_type, const std::byte* from,
                        ElementType from_type, std::size_t count, Conversion conversion) {
  const Context::Scope scope(context_);
  device_.kernels().convert(stream_, to, to_type, from, from_type, count, conversion);
}

void CudaQueue::write(std::byte* to, const std::byte* host, std::size_t bytes) {
  if (bytes <= sizeof(std::uint64_t)) return fill(to, bytes, {host, bytes});
  write_async(to, host, bytes);
  // The driver has copied memory that the device cannot read, but reads any other in place.
  if (device_.reads_pageable_memory() || describe_address(host)) synchronize();
}

void CudaQueue::read(std::byte* host, const std::byte* from, std::size_t bytes) {
  const Context::Scope scope(context_);
  const auto deliver = [&](std::byte* to) {
    const bool watches = to != host && bytes <= most_watched_bytes;  // See Note [Watching a read].
    if (watches) std::memset(to, marker, bytes);
    driver.copy_to_host(to, to_driver(from), bytes, stream_);
    if (!watches || !see_arrival(to, bytes)) driver.stream_synchronize(stream_);
  };
  if (!device_.bounce_buffer().receive(host, bytes, deliver)) deliver(host);
}

void CudaQueue::write_async(std::byte* to, const std::byte* host, std::size_t bytes) {
  const Context::Scope scope(context_);
  driver.copy_to_device(to_driver(to), host, bytes, stream_);
}

void CudaQueue::read_async(std::byte* host, const std::byte* from, std::size_t bytes) {
  const Context::Scope scope(context_);
  driver.copy_to_host(host, to_driver(from), bytes, stream_);
}

std::unique_ptr<Event> CudaQueue::record(bool timed) {
  const Context::Scope scope(context_);
  auto event = std::make_unique<CudaEvent>(context_, timed);
  driver.event_record(CudaEvent::handle(*event), stream_);
  return event;
}

void CudaQueue::wait(Event& event) {
  const Context::Scope scope(context_);
  driver.stream_wait(stream_, CudaEvent::handle(event), 0);
}

void CudaQueue::launch(CUfunction function, const Extents& groups, const Extents& threads,
                       void** arguments) {
  const Context::Scope scope(context_);
  driver.launch(function, groups[0], groups[1], groups[2], threads[0], threads[1], threads[2], 0,
                static_cast<CUstream>(native()), arguments, nullptr);
}

void CudaQueue::synchronize() {
  const Context::Scope scope(context_);
  driver.stream_synchronize(stream_);
}

}  // namespace thc::backend::cuda
