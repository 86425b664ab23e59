// OpenCL C 1.2.
#include "base/text.hpp"
#include "kernel/emit/values.hpp"

namespace thc::kernel::emit {
namespace {

void enable_extension(Prelude& prelude, const std::string& name) {
  prelude.define(name, [&] { return text("#pragma OPENCL EXTENSION {} : enable\n", name); });
}

std::string opencl_atomic_name(Prelude& prelude, AtomicOp op, Type type) {
  constexpr std::array names{"add", "sub", "xchg", "min", "max", "and", "or", "xor", "cmpxchg"};
  const char* name = names[static_cast<std::size_t>(op)];
  if (type.bytes() == 4) return text("atomic_{}", name);
  const bool extended = op >= AtomicOp::min && op <= AtomicOp::bit_xor;
  enable_extension(prelude, text("cl_khr_int64_{}_atomics", extended ? "extended" : "base"));
  return text("atom_{}", name);
}

// OpenCL C has no floating atomics, so this retries an exchange of the bits.
std::string opencl_floating_add(Prelude& prelude, Type type, Space space) {
  const char* memory = space == Space::local ? "local" : "global";
  const Type bits{unsigned_kind(type.bytes())};
  std::string name = text("add_{}_{}", memory, type_name(type));
  prelude.define(name, [&] {
    return text(
        "{2} {0}(volatile {1} {2}* a, {2} b) {{\n"
        "volatile {1} {3}* bits = (volatile {1} {3}*)a;\n"
        "{3} expected, seen = 0;\n"
        "do {{\nexpected = seen;\n"
        "seen = {4}(bits, expected, as_{3}(as_{2}(expected) + b));\n"
        "}} while (seen != expected);\nreturn as_{2}(seen);\n}}\n",
        name, memory, type_name(type), type_name(bits),
        opencl_atomic_name(prelude, AtomicOp::cmpxchg, bits));
  });
  return name;
}

Code opencl_atomic(Prelude& prelude, AtomicOp op, Space space, const Code& target, Codes operands) {
  const Type type = target.type;
  operands.insert(operands.begin(), {'&' + target.text});
  return called(is_float(type.kind) ? opencl_floating_add(prelude, type, space)
                                    : opencl_atomic_name(prelude, op, type),
                operands, type);
}

// OpenCL C 1.2 has no warps. NVIDIA's compiler takes PTX for them. Elsewhere each thread leaves its
// `a` in the local array warp_values, and `from_warp` reads those of its warp.
Code opencl_warp_call(Prelude& prelude, const std::string& name, Type result, Codes operands,
                      const char* with_ptx, const char* from_warp) {
  prelude.define(name, [&] {
    return text(
        "{0} {1}(local ulong* values, int thread, {0} a{2}) {{\n{0} result = 0;\n"
        "#ifdef __NV_CL_C_VERSION\n{3}\n#else\n"
        "local ulong* warp = values + (thread & ~31);\n"
        "values[thread] = a;\n{5};\n{4}\n{5};\n#endif\nreturn result;\n}}\n",
        type_name(result), name, operands.size() == 2 ? ", int b" : "", with_ptx, from_warp,
        prelude.language().local_barrier);
  });
  operands.insert(operands.begin(), {Code{"warp_values"}, Code{"local_thread"}});
  return called(name, operands, result);
}

constexpr const char* shuffle_32_bits =
    R"(asm volatile("shfl.sync.idx.b32 %0, %1, %2, 31, -1;" : "=r"(result) : "r"(a), "r"(b));)";
constexpr const char* shuffle_64_bits = R"(uint low = a, high = a >> 32;
asm volatile("shfl.sync.idx.b32 %0, %0, %1, 31, -1;" : "+r"(low) : "r"(b));
asm volatile("shfl.sync.idx.b32 %0, %0, %1, 31, -1;" : "+r"(high) : "r"(b));
result = upsample(high, low);)";
constexpr const char* ballot_bits =
    R"(asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1; }"
: "=r"(result) : "r"(a));)";

Code opencl_shuffle(Prelude& prelude, const Code& word, const Code& lane) {
  return opencl_warp_call(prelude, "shuffle_" + type_name(word.type), word.type, {word, lane},
                          word.type.bytes() == 8 ? shuffle_64_bits : shuffle_32_bits,
                          "result = warp[b & 31];");
}

Code opencl_ballot(Prelude& prelude, const Code& condition) {
  return opencl_warp_call(prelude, "ballot", {Kind::uint32}, {condition}, ballot_bits,
                          "for (int i = 0; i < 32; ++i) result |= (uint)(warp[i] != 0) << i;");
}

// PoCL's rint gives an arbitrary value for a NaN that is known as it compiles.
const char* opencl_form(Builtin builtin, Kind /*kind*/) {
  return builtin == Builtin::rint ? "a != a ? a : rint(a)" : nullptr;
}

std::string opencl_attributes(int group_rows, int group_columns) {
  return text("kernel __attribute__((reqd_work_group_size({}, {}, 1)))", group_columns, group_rows);
}

std::string opencl_file(const std::string& code) {
  const bool fp64 = code.find("double") != std::string::npos;
  // The drivers' own NAN and INFINITY cannot initialise a constant array.
  const auto redefined = [&](const char* name, const char* value) {
    return code.find(name) != std::string::npos ? text("#undef {0}\n#define {0} {1}\n", name, value)
                                                : "";
  };
  return text("{}#pragma OPENCL FP_CONTRACT OFF\n{}{}\n{}",
              fp64 ? "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" : "",
              redefined("NAN", R"(__builtin_nanf(""))"), redefined("INFINITY", "__builtin_inff()"),
              code);
}

}  // namespace

const Language opencl_c{
    .entry = "run",
    .options = "-cl-std=CL1.2 -w",
    .function = "",
    .global = "global ",
    .local = "local ",
    .local_pointer = "local ",
    .constant = "constant ",
    .unaliased = "restrict ",
    .char_name = "char",
    .long_name = "long",
    .long_suffix = "L",
    .float_function_suffix = "",
    .local_position = {"get_local_id(2)", "get_local_id(1)", "get_local_id(0)"},
    .group_position = {"get_group_id(2)", "get_group_id(1)", "get_group_id(0)"},
    .local_barrier = "barrier(CLK_LOCAL_MEM_FENCE)",
    .global_barrier = "barrier(CLK_GLOBAL_MEM_FENCE)",
    .has_vectors = true,
    .takes_offsets = true,
    .half_from_float = "vstore_half_rte(a, 0, (private half*)&bits)",
    .half_from_double = "vstore_half_rte(a, 0, (private half*)&bits)",
    .half_to_float = "vload_half(0, (private const half*)&a)",
    .native_bfloat16 = "",
    .builtin_form = opencl_form,
    .atomic = opencl_atomic,
    .shuffle = opencl_shuffle,
    .ballot = opencl_ballot,
    .kernel_attributes = opencl_attributes,
    .file = opencl_file,
};

}  // namespace thc::kernel::emit
