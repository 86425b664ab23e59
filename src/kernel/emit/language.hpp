#pragma once

#include <array>
#include <string>

#include "kernel/emit/code.hpp"
#include "kernel/emit/dialect.hpp"
#include "kernel/ir/statement.hpp"

namespace thc::kernel::emit {

class Prelude;

// All that differs between the dialects. cuda.cpp and opencl.cpp each fill one in.
struct Language {
  const char* entry;  // The name by which the driver knows the function `run`.
  const char* options;

  // Qualifiers. Each ends with its space.
  const char* function;
  const char* global;
  const char* local;
  const char* local_pointer;
  const char* constant;
  const char* unaliased;

  const char* char_name;
  const char* long_name;
  const char* long_suffix;
  const char* float_function_suffix;

  // By Axis: the thread's position in its group, and the group's in the launch.
  std::array<const char*, max_axes> local_position;
  std::array<const char*, max_axes> group_position;
  const char* local_barrier;
  const char* global_barrier;

  // Vectors have operators, swizzles, conversions and built-ins. Otherwise they are plain structs.
  bool has_vectors;
  // An address comes as a buffer and an offset in bytes.
  bool takes_offsets;

  // Statements that set `bits` to the half nearest to the float, or the double, `a`.
  const char* half_from_float;
  const char* half_from_double;
  // The body of a helper that gives the float of a half's bits `a`.
  const char* half_to_float;
  // Lines that return the bfloat16 bits of the float `a`, where the device has an instruction.
  const char* native_bfloat16;

  // The form of a built-in that the language lacks or leaves open, or null: see builtins.cpp.
  const char* (*builtin_form)(Builtin builtin, Kind kind);
  Code (*atomic)(Prelude& prelude, AtomicOp op, Space space, const Code& target, Codes operands);
  // `word` is a uint or a ulong.
  Code (*shuffle)(Prelude& prelude, const Code& word, const Code& lane);
  Code (*ballot)(Prelude& prelude, const Code& condition);
  // What stands before `void run`.
  std::string (*kernel_attributes)(int group_rows, int group_columns);
  // The whole file, from its helpers and its kernel.
  std::string (*file)(const std::string& code);
};

extern const Language cuda_cpp;
extern const Language opencl_c;

inline const Language& language_of(Dialect dialect) {
  return dialect == Dialect::cuda ? cuda_cpp : opencl_c;
}

}  // namespace thc::kernel::emit
