#pragma once

#include <map>
#include <vector>

#include "kernel/ir/program.hpp"

namespace thc::kernel::host {

// For each statement, the variables that nothing needs once it has run. A variable that a loop uses
// but does not declare is needed until the loop has ended.
using LastUses = std::multimap<const Statement*, VariableId>;
LastUses find_last_uses(const Variant& variant);

}  // namespace thc::kernel::host
