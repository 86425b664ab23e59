#include "cuda_peer.hpp"

namespace bench::cuda {
namespace {

__global__ void bare_saxpy(float* out, const float* x, const float* y, float a) {
  out[threadIdx.x] = a * x[threadIdx.x] + y[threadIdx.x];
}

void bare_launch() {
  const Buffer buffer = allocate(3 * KiB);
  auto* floats = static_cast<float*>(buffer.get());
  const auto launch = [=] { bare_saxpy<<<1, 256>>>(floats, floats + 256, floats + 512, 2); };
  report("limit launch", latency(launch, synchronize));
}

const Measurement measurement("kernel", bare_launch, THC_BACKEND_CUDA);
const Measurement beside_arrays("array", bare_launch, THC_BACKEND_CUDA);

}  // namespace
}  // namespace bench::cuda
