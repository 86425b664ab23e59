#pragma once

#include <cstdint>

namespace thc::kernel {

enum class Dialect : std::uint8_t { opencl, cuda };

// The words in which the two languages differ. A qualifier ends with its space.
struct Vocabulary {
  const char* function;
  const char* global;
  const char* local;
  const char* local_pointer;
  const char* constant;
  const char* unaliased;
  const char* long_suffix;
  const char* local_barrier;
  const char* global_barrier;
  const char* options;
  // Lines that return the bfloat16 bits of the float `a`, where the device has an instruction.
  const char* native_bfloat16;
};

constexpr Vocabulary vocabulary_of(Dialect dialect) {
  if (dialect == Dialect::cuda) {
    return {.function = "__device__ ",
            .global = "",
            .local = "__shared__ ",
            .local_pointer = "",
            .constant = "__device__ const ",
            .unaliased = "__restrict__ ",
            .long_suffix = "LL",
            .local_barrier = "__syncthreads()",
            .global_barrier = "__syncthreads()",
            .options = "--std=c++17 --fmad=false",
            .native_bfloat16 =
                "#if __CUDA_ARCH__ >= 800\nushort result;\n"
                R"(asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(result) : "f"(a));)"
                "\nreturn result;\n#endif\n"};
  }
  return {.function = "",
          .global = "global ",
          .local = "local ",
          .local_pointer = "local ",
          .constant = "constant ",
          .unaliased = "restrict ",
          .long_suffix = "L",
          .local_barrier = "barrier(CLK_LOCAL_MEM_FENCE)",
          .global_barrier = "barrier(CLK_GLOBAL_MEM_FENCE)",
          .options = "-cl-std=CL1.2 -w",
          .native_bfloat16 = ""};
}

}  // namespace thc::kernel
