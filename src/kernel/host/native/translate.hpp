#pragma once

#include "kernel/host/native/block_writer.hpp"
#include "kernel/run/engine.hpp"

namespace thc::kernel::host {

// Whether `translate` can take the variant, and a compiler the result in reasonable time.
bool can_translate(const Program& program, const Variant& variant, Group group);

// The variant as C: see Note [Native code]. The table refers to its constant arrays.
BlockWriter::Source translate(const Program& program, const Variant& variant, Group group);

}  // namespace thc::kernel::host
