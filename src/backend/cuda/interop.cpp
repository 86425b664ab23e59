#include "backend/cuda/interop.hpp"

#include "backend/cuda/queue.hpp"
#include "base/lazy.hpp"
#include "base/shared_library.hpp"

namespace thc::backend::cuda {
namespace {

// Events that stand for a whole context. Drivers before 12.5 lack them, and the host waits instead.
struct ContextEvents {
  using Call = CUresult (*)(CUcontext, CUevent);

  static const ContextEvents& get() {
    static Lazy<ContextEvents> found;
    return found.get();
  }
  static bool done_by(Call call, Context& context, Event& event) {
    return call != nullptr && call(context.get(), native_event(event)) == CUDA_SUCCESS;
  }

  SharedLibrary library{{std::string("libcuda.so.1")}};
  Call record = reinterpret_cast<Call>(library.find("cuCtxRecordEvent"));
  Call wait = reinterpret_cast<Call>(library.find("cuCtxWaitEvent"));
};

// Its events and waits follow all the work of the context, so they never touch the handle.
class ForeignQueue : public CudaQueue {
 public:
  ForeignQueue(CudaDevice& device, CUstream stream) : CudaQueue(device, stream) {}

  std::unique_ptr<Event> record(bool timed) override {
    const Context::Scope scope(context());
    // An event that was never recorded counts as finished.
    std::unique_ptr<Event> event = new_event(context(), timed);
    if (!ContextEvents::done_by(ContextEvents::get().record, context(), *event)) {
      driver.context_synchronize();
    }
    return event;
  }
  void synchronize() override {
    const Context::Scope scope(context());
    driver.context_synchronize();
  }
};

// No stream is after all the others, so work on this one is finished before each call returns.
class EveryQueue final : public ForeignQueue {
 public:
  explicit EveryQueue(CudaDevice& device) : ForeignQueue(device, nullptr) {}

  void fill(std::byte* to, std::size_t bytes, std::span<const std::byte> pattern) override {
    ForeignQueue::fill(to, bytes, pattern);
    synchronize();
  }
  void copy(std::byte* to, const std::byte* from, std::size_t bytes) override {
    synchronize();
    ForeignQueue::copy(to, from, bytes);
    synchronize();
  }
  void wait(Event& event) override {
    const Context::Scope scope(context());
    if (!ContextEvents::done_by(ContextEvents::get().wait, context(), event)) event.synchronize();
  }
};

CUstream stream_of_context(void* handle, Context& context) {
  const Context::Scope scope(context);
  CUcontext owner = nullptr;
  driver.stream_context(static_cast<CUstream>(handle), &owner);
  if (owner != context.get()) {
    fail(ErrorCode::invalid_argument, "the stream {} is not of the primary context of device {}",
         handle, context.device());
  }
  return static_cast<CUstream>(handle);
}

}  // namespace

bool CudaInterop::names_default_queue(void* handle) noexcept { return handle == CU_STREAM_LEGACY; }

std::unique_ptr<Queue> CudaInterop::adopt_queue(void* handle) {
  if (handle == CU_STREAM_PER_THREAD) {
    fail(ErrorCode::unsupported,
         "cudaStreamPerThread is another stream on each thread, and any thread may use a "
         "thc_stream; hand over a stream from cudaStreamCreate");
  }
  return std::make_unique<CudaQueue>(device_, stream_of_context(handle, device_.context()));
}

std::unique_ptr<Queue> CudaInterop::foreign_queue(void* handle) {
  return std::make_unique<ForeignQueue>(device_, stream_of_context(handle, device_.context()));
}

std::uint64_t CudaInterop::foreign_identity(void* handle) {
  const Context::Scope scope(device_.context());
  auto* stream = static_cast<CUstream>(handle);
  CUstreamCaptureStatus capture = CU_STREAM_CAPTURE_STATUS_NONE;
  driver.stream_capturing(stream, &capture);
  if (capture != CU_STREAM_CAPTURE_STATUS_NONE) {
    fail(ErrorCode::unsupported,
         "the stream {} is being captured, and the pool cannot keep memory for a graph", handle);
  }
  unsigned long long identity = 0;
  driver.stream_id(stream, &identity);
  return identity;
}

std::unique_ptr<Queue> CudaInterop::every_queue() { return std::make_unique<EveryQueue>(device_); }

}  // namespace thc::backend::cuda
