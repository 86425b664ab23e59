#pragma once

#include "backend/compiler.hpp"
#include "backend/cuda/device.hpp"

namespace thc::backend::cuda {

// See Compiler::record. The launches become a CUDA graph.
std::unique_ptr<Replay> record_graph(CudaDevice& device,
                                     const std::function<void(Queue&)>& launches);

}  // namespace thc::backend::cuda
