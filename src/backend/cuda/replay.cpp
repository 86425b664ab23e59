#include "backend/cuda/replay.hpp"

#include "backend/cuda/queue.hpp"

namespace thc::backend::cuda {
namespace {

// Puts kernels into a graph, one after another. Capturing a stream would do the same, but would
// make another thread's wait for the device fail meanwhile.
class GraphQueue final : public CudaQueue {
 public:
  explicit GraphQueue(CudaDevice& device) : CudaQueue(device) { driver.graph_create(&graph_, 0); }
  ~GraphQueue() override { driver.graph_destroy.unchecked(graph_); }

  CUgraph graph() const noexcept { return graph_; }

  void launch(CUfunction function, const Extents& groups, const Extents& threads,
              void** arguments) override {
    const auto narrow = [](std::size_t extent) { return static_cast<unsigned>(extent); };
    const CUDA_KERNEL_NODE_PARAMS_v1 node{function,           narrow(groups[0]),
                                          narrow(groups[1]),  narrow(groups[2]),
                                          narrow(threads[0]), narrow(threads[1]),
                                          narrow(threads[2]), 0,
                                          arguments,          nullptr};
    CUgraphNode before = last_;
    driver.graph_add_kernel(&last_, graph_, &before, before != nullptr ? 1 : 0, &node);
  }

 private:
  CUgraph graph_ = nullptr;
  CUgraphNode last_ = nullptr;
};

class GraphReplay final : public Replay {
 public:
  GraphReplay(Context& context, CUgraph graph) : context_(context) {
    driver.graph_instantiate(&instance_, graph, 0);
  }
  GraphReplay(const GraphReplay&) = delete;
  GraphReplay& operator=(const GraphReplay&) = delete;
  ~GraphReplay() override {
    context_.release([this] { driver.graph_instance_destroy(instance_); });
  }

  void launch(Queue& queue) override {
    const Context::Scope scope(context_);
    driver.graph_launch(instance_, static_cast<CUstream>(queue.native()));
  }

 private:
  Context& context_;
  CUgraphExec instance_ = nullptr;
};

}  // namespace

std::unique_ptr<Replay> record_graph(CudaDevice& device,
                                     const std::function<void(Queue&)>& launches) {
  const Context::Scope scope(device.context());
  GraphQueue queue(device);
  launches(queue);
  return std::make_unique<GraphReplay>(device.context(), queue.graph());
}

}  // namespace thc::backend::cuda
