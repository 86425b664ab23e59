// See Note [Head, body, tail].

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "backend/cuda/kernel_layout.hpp"
#include "base/convert_value.hpp"

// Before compute capability 7.0, a thread that indexes a parameter makes its own copy.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
#define THC_GRID_CONSTANT
#else
#define THC_GRID_CONSTANT __grid_constant__
#endif

namespace thc::backend::cuda {
namespace {

// The index of this thread's first vector. Its others follow, `Threads` apart.
template <unsigned Threads, unsigned Depth>
__device__ std::size_t first_vector() {
  return std::size_t{blockIdx.x} * (Threads * Depth) + threadIdx.x;
}

// Calls `write` with the index of this thread's element of the head or tail, if it has one.
template <class Write>
__device__ void write_edge(const Split& split, unsigned lanes, Write write) {
  if (blockIdx.x != 0 || threadIdx.x >= split.head + split.tail) return;
  write(threadIdx.x + (threadIdx.x < split.head ? 0 : split.vectors * lanes));
}

// The 16 bytes that start `phase` bytes into `words`.
__device__ uint4 vector_at(const std::uint32_t* words, unsigned phase) {
  const std::uint32_t* near = words + phase / 4;
  const unsigned shift = phase % 4 * 8;
  return {__funnelshift_r(near[0], near[1], shift), __funnelshift_r(near[1], near[2], shift),
          __funnelshift_r(near[2], near[3], shift), __funnelshift_r(near[3], near[4], shift)};
}

template <class NextVector>
__device__ void fill_body(uint4* body, std::size_t vectors, NextVector next_vector) {
  const std::size_t first = first_vector<fill_threads, fill_depth>();
#pragma unroll
  for (unsigned step = 0; step < fill_depth; ++step) {
    const std::size_t index = first + step * fill_threads;
    if (index < vectors) body[index] = next_vector();
  }
}

// A type of this size that is loaded and stored by one instruction.
template <std::size_t Bytes>
using Word = std::conditional_t<
    Bytes == 16, uint4,
    std::conditional_t<Bytes == 8, uint2,
                       std::conditional_t<Bytes == 4, std::uint32_t, std::uint16_t>>>;

template <class To, class From>
class Converter {
  static constexpr unsigned lanes = convert_lanes(sizeof(To), sizeof(From));
  template <class T>
  struct Vector {
    T lane[lanes];
  };
  using Source = Word<sizeof(Vector<From>)>;
  using Target = Word<sizeof(Vector<To>)>;

 public:
  __device__ static void run(const Split& split, To* to, const From* from, Conversion mode) {
    if constexpr (modes_differ<To, From>) {
      if (mode == Conversion::torch7) return run<Conversion::torch7>(split, to, from);
    }
    run<Conversion::saturate>(split, to, from);
  }

 private:
  template <Conversion Mode>
  __device__ static void run(const Split& split, To* __restrict__ to,
                             const From* __restrict__ from) {
    const std::size_t first = first_vector<convert_threads, convert_depth>();
    const From* source = from + split.head;
    auto* target = reinterpret_cast<Target*>(to + split.head);
    if (reinterpret_cast<std::uintptr_t>(source) % sizeof(Source) == 0 &&
        first + (convert_depth - 1) * convert_threads < split.vectors) {
      // All loads are issued before the first is waited for.
      Source loaded[convert_depth];
#pragma unroll
      for (unsigned step = 0; step < convert_depth; ++step) {
        loaded[step] = reinterpret_cast<const Source*>(source)[first + step * convert_threads];
      }
#pragma unroll
      for (unsigned step = 0; step < convert_depth; ++step) {
        target[first + step * convert_threads] =
            convert<Mode>(same_bits<Vector<From>>(loaded[step]));
      }
    } else {
      // The last tile, or a source that is out of step with the destination.
#pragma unroll 1
      for (unsigned step = 0; step < convert_depth; ++step) {
        const std::size_t index = first + step * convert_threads;
        if (index >= split.vectors) break;
        target[index] = convert<Mode>(reinterpret_cast<const Vector<From>*>(source)[index]);
      }
    }
    write_edge(split, lanes,
               [&](std::size_t index) { to[index] = convert_value<To, Mode>(from[index]); });
  }

  template <Conversion Mode>
  __device__ static Target convert(const Vector<From>& values) {
    Vector<To> result;
#pragma unroll
    for (unsigned lane = 0; lane < lanes; ++lane) {
      result.lane[lane] = convert_value<To, Mode>(values.lane[lane]);
    }
    return same_bits<Target>(result);
  }
};

// The types under their element_name, which is how the launcher finds a kernel.
namespace named {
using uint8_ = std::uint8_t;
using int8_ = std::int8_t;
using int16_ = std::int16_t;
using int32_ = std::int32_t;
using int64_ = std::int64_t;
using float16_ = Half;
using float32_ = float;
using float64_ = double;
using uint16_ = std::uint16_t;
using uint32_ = std::uint32_t;
using uint64_ = std::uint64_t;
using bool_ = Boolean;
using bfloat16_ = BFloat16;
}  // namespace named

}  // namespace

extern "C" __global__ void __launch_bounds__(fill_threads)
    fill(Split split, std::uint8_t* to, const THC_GRID_CONSTANT FillPattern pattern) {
  const unsigned period = pattern.period;
  auto* body = reinterpret_cast<uint4*>(to + split.head);
  if (period <= vector_bytes && (period & (period - 1)) == 0) {
    const uint4 vector{pattern.words[0], pattern.words[1], pattern.words[2], pattern.words[3]};
    fill_body(body, split.vectors, [vector] { return vector; });
  } else {
    // Arguments are slow to read where threads ask for different places.
    __shared__ std::uint32_t words[FillPattern::word_count];
    if (threadIdx.x < FillPattern::word_count) words[threadIdx.x] = pattern.words[threadIdx.x];
    __syncthreads();
    // Reduced in steps, to keep the division to 32 bits.
    const unsigned first = blockIdx.x % period * (fill_threads * fill_depth) + threadIdx.x;
    const unsigned advance = fill_threads * vector_bytes % period;
    unsigned phase = first * vector_bytes % period;
    fill_body(body, split.vectors, [&] {
      const uint4 vector = vector_at(words, phase);
      phase += advance;
      if (phase >= period) phase -= period;
      return vector;
    });
  }
  write_edge(split, vector_bytes, [&](std::size_t index) {
    const std::size_t phase = (index + period * vector_bytes - split.head) % period;
    to[index] = reinterpret_cast<const std::uint8_t*>(pattern.words)[phase];
  });
}

#define THC_CONVERT(FROM, TO)                                                             \
  extern "C" __global__ void __launch_bounds__(convert_threads) convert_##FROM##_to_##TO( \
      Split split, named::TO##_* to, const named::FROM##_* from, Conversion mode) {       \
    if constexpr (!std::is_same_v<named::TO##_, named::FROM##_>) {                        \
      Converter<named::TO##_, named::FROM##_>::run(split, to, from, mode);                \
    }                                                                                     \
  }

// clang-format off
#define THC_CONVERT_FROM(FROM)                                                       \
  THC_CONVERT(FROM, uint8) THC_CONVERT(FROM, int8) THC_CONVERT(FROM, int16)          \
  THC_CONVERT(FROM, int32) THC_CONVERT(FROM, int64) THC_CONVERT(FROM, float16)       \
  THC_CONVERT(FROM, float32) THC_CONVERT(FROM, float64) THC_CONVERT(FROM, uint16)    \
  THC_CONVERT(FROM, uint32) THC_CONVERT(FROM, uint64) THC_CONVERT(FROM, bool)        \
  THC_CONVERT(FROM, bfloat16)

THC_CONVERT_FROM(uint8) THC_CONVERT_FROM(int8) THC_CONVERT_FROM(int16)
THC_CONVERT_FROM(int32) THC_CONVERT_FROM(int64) THC_CONVERT_FROM(float16)
THC_CONVERT_FROM(float32) THC_CONVERT_FROM(float64) THC_CONVERT_FROM(uint16)
THC_CONVERT_FROM(uint32) THC_CONVERT_FROM(uint64) THC_CONVERT_FROM(bool)
THC_CONVERT_FROM(bfloat16)
// clang-format on

}  // namespace thc::backend::cuda
