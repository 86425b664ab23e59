// CUDA C++.
#include "base/text.hpp"
#include "kernel/emit/values.hpp"

namespace thc::kernel::emit {
namespace {

// What OpenCL C has built in. The namespace lets our vector types hide CUDA's.
constexpr std::array<std::array<const char*, 2>, 6> cuda_basics{{
    {"NAN", "#define NAN (0.0f / 0.0f)\n"},
    {"INFINITY", "#define INFINITY (1.0f / 0.0f)\n"},
    {"uchar", "using uchar = unsigned char;\n"},
    {"ushort", "using ushort = unsigned short;\n"},
    {"uint", "using uint = unsigned int;\n"},
    {"ulong", "using ulong = unsigned long long;\n"},
}};

// Those that OpenCL C has, and CUDA C++ lacks.
const char* cuda_form(Builtin builtin, Kind kind) {
  const bool wide = element_size(kind) == 8;
  switch (builtin) {
      // clang-format off
    case Builtin::acospi: return "acos$F(a) / 3.141592653589793$F";
    case Builtin::asinpi: return "asin$F(a) / 3.141592653589793$F";
    case Builtin::min: return "b < a ? b : a";
    case Builtin::max: return "a < b ? b : a";
    case Builtin::pown: return "($T)pow((double)a, (double)b)";
    case Builtin::clz: return wide ? "__clzll(a)" : "__clz(($U)a) - (32 - $BITS)";
    case Builtin::popcount: return wide ? "__popcll(a)" : "__popc(($U)a)";
    // clang-format on
    case Builtin::mul_hi:
      if (wide) return is_signed(kind) ? "__mul64hi(a, b)" : "__umul64hi(a, b)";
      return "($T)(($L)a * b >> $BITS)";
    default:
      return nullptr;
  }
}

Code cuda_atomic(Prelude& prelude, AtomicOp op, Space /*space*/, const Code& target,
                 Codes operands) {
  constexpr std::array names{"Add", "Sub", "Exch", "Min", "Max", "And", "Or", "Xor", "CAS"};
  // Of 64 bits, CUDA has signed forms of min and max alone, and no subtraction.
  Type type = target.type;
  if (type == long_type && op != AtomicOp::min && op != AtomicOp::max) type.kind = Kind::uint64;
  for (Code& each : operands) each = convert(prelude, each, type.kind);
  if (op == AtomicOp::sub && type.kind == Kind::uint64) {
    op = AtomicOp::add;
    operands[0] = prefixed("-", operands[0], type);
  }
  // The cast also drops `volatile`, which CUDA's atomics refuse.
  operands.insert(operands.begin(), {text("({}*)&{}", prelude.type(type), target.text)});
  const Code old = called(text("atomic{}", names[static_cast<std::size_t>(op)]), operands, type);
  return convert(prelude, old, target.type.kind);
}

Code cuda_shuffle(Prelude& /*prelude*/, const Code& word, const Code& lane) {
  return called("__shfl_sync", {{"0xffffffff"}, word, lane}, word.type);
}

Code cuda_ballot(Prelude& /*prelude*/, const Code& condition) {
  return called("__ballot_sync", {{"0xffffffff"}, condition}, {Kind::uint32});
}

std::string cuda_attributes(int group_rows, int group_columns) {
  return text("__global__ __launch_bounds__({})", group_rows * group_columns);
}

std::string cuda_file(const std::string& code) {
  std::set<std::string> used;
  collect_words(code, used);
  std::string basics;
  for (const auto& [word, definition] : cuda_basics) {
    if (used.contains(word)) basics += definition;
  }
  return text("namespace thc {{\n\n{}{}{}\n}}  // namespace thc\n", basics,
              basics.empty() ? "" : "\n", code);
}

}  // namespace

const Language cuda_cpp{
    .entry = "thc::run",
    .options = "--std=c++17 --fmad=false",
    .function = "__device__ ",
    .global = "",
    .local = "__shared__ ",
    .local_pointer = "",
    .constant = "__device__ const ",
    .unaliased = "__restrict__ ",
    .char_name = "signed char",
    .long_name = "long long",
    .long_suffix = "LL",
    .float_function_suffix = "f",
    .local_position = {"threadIdx.z", "threadIdx.y", "threadIdx.x"},
    .group_position = {"blockIdx.z", "blockIdx.y", "blockIdx.x"},
    .local_barrier = "__syncthreads()",
    .global_barrier = "__syncthreads()",
    .has_vectors = false,
    .takes_offsets = false,
    .half_from_float = R"(asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(a)))",
    .half_from_double = R"(asm("cvt.rn.f16.f64 %0, %1;" : "=h"(bits) : "d"(a)))",
    .half_to_float =
        "float value;\n"
        R"(asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(a));)"
        "\nreturn value;",
    .native_bfloat16 =
        "#if __CUDA_ARCH__ >= 800\nushort result;\n"
        R"(asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(result) : "f"(a));)"
        "\nreturn result;\n#endif\n",
    .builtin_form = cuda_form,
    .atomic = cuda_atomic,
    .shuffle = cuda_shuffle,
    .ballot = cuda_ballot,
    .kernel_attributes = cuda_attributes,
    .file = cuda_file,
};

}  // namespace thc::kernel::emit
