#pragma once

#include "memory/device.hpp"

// Note [Exit with work in flight]. A driver for CPUs compiles and runs kernels on threads of the
// process, which crash if exit destroys the compiler under them. So exit waits for the streams of
// such a device, released ones included. It does so once calls have begun to fail, or a thread that
// goes on queueing would always leave more.
namespace thc {

// Does nothing for a device that needs no such wait.
void wait_at_exit_for(const Device& device);

}  // namespace thc
