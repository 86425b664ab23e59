// What threads do together: atomics, shuffles and ballots.
#include "base/text.hpp"
#include "kernel/emit/values.hpp"

namespace thc::kernel::emit {
namespace {

Code cuda_atomic(Prelude& prelude, AtomicOp op, const Code& target, Codes operands) {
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

std::string opencl_atomic_name(Prelude& prelude, AtomicOp op, Type type) {
  constexpr std::array names{"add", "sub", "xchg", "min", "max", "and", "or", "xor", "cmpxchg"};
  const char* name = names[static_cast<std::size_t>(op)];
  if (type.bytes() == 4) return text("atomic_{}", name);
  const bool extended = op >= AtomicOp::min && op <= AtomicOp::bit_xor;
  prelude.enable(text("cl_khr_int64_{}_atomics", extended ? "extended" : "base"));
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
        prelude.words().local_barrier);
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
constexpr const char* vote =
    R"(asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1; }"
: "=r"(result) : "r"(a));)";

}  // namespace

Code atomic(Prelude& prelude, AtomicOp op, Space space, const Code& target, const Codes& operands) {
  if (prelude.cuda()) return cuda_atomic(prelude, op, target, operands);
  const Type type = target.type;
  Codes arguments{{'&' + target.text}};
  arguments.insert(arguments.end(), operands.begin(), operands.end());
  return called(is_float(type.kind) ? opencl_floating_add(prelude, type, space)
                                    : opencl_atomic_name(prelude, op, type),
                arguments, type);
}

// The value travels as the bits of a uint or a ulong.
Code shuffle(Prelude& prelude, const Code& value, const Code& lane) {
  const Type held = held_as(value.type);
  const Type word{held.bytes() == 8 ? Kind::uint64 : Kind::uint32};
  const auto recast = [&](const Code& code, Type to) {
    return is_float(held.kind) ? reinterpret(prelude, code, to) : convert(prelude, code, to.kind);
  };
  const Code sent = recast(convert(prelude, value, held.kind), word);
  const Code received =
      prelude.cuda() ? called("__shfl_sync", {{"0xffffffff"}, sent, lane}, word)
                     : opencl_warp_call(prelude, "shuffle_" + type_name(word), word, {sent, lane},
                                        word.bytes() == 8 ? shuffle_64_bits : shuffle_32_bits,
                                        "result = warp[b & 31];");
  return recast(received, held);
}

Code ballot(Prelude& prelude, const Code& condition) {
  const Type mask{Kind::uint32};
  if (prelude.cuda()) return called("__ballot_sync", {{"0xffffffff"}, condition}, mask);
  return opencl_warp_call(prelude, "ballot", mask, {condition}, vote,
                          "for (int i = 0; i < 32; ++i) result |= (uint)(warp[i] != 0) << i;");
}

}  // namespace thc::kernel::emit
