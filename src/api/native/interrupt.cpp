#include "api/native/calls.hpp"
#include "base/interruption.hpp"

namespace thc::native {

void set_interrupt_check(thc_interrupt_check check, void* context) {
  thc::set_interrupt_check(check, context);
}

}  // namespace thc::native
