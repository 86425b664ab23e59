#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "kernel/host/assembler.hpp"

// Types, literals and primitives in GNU C, with the helpers of prelude.inc.
namespace thc::kernel::host {

// "f32". A half is held as its bits.
const char* c_type(Kind kind);
std::string c_literal(Kind kind, std::uint64_t bits);
// The same bits as another kind of their size.
std::string c_reinterpret(const std::string& value, Kind from, Kind to);

// Nothing if the primitive has to be computed by its ThreadLoop.
std::optional<std::string> c_primitive(Primitive primitive, Kind result, Kind first_operand,
                                       std::span<const std::string> operands);
// Whether that is so for a floating built-in.
bool needs_loop(Builtin builtin);

// The text of prelude.inc.
std::string_view c_prelude();

}  // namespace thc::kernel::host
