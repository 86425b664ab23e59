#pragma once

#include "kernel/host/native/block_writer.hpp"
#include "kernel/ir/program.hpp"

namespace thc::kernel::host {

// The variant as C: see Note [Native code]. It is not cooperative. The table refers to its constant
// arrays.
BlockWriter::Source translate(const Program& program, const Variant& variant);

}  // namespace thc::kernel::host
