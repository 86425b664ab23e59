#pragma once

#include "THC/THC.h"

// The blocks that THCudaMalloc got from a caller's allocator. Each must go back to the one that
// made it, whichever the state has by then.
namespace thc::torch7::foreign_blocks {

void remember(void* address, THCDeviceAllocator& maker);
// Returns null for an address that was not remembered.
THCDeviceAllocator* maker_of(void* address);
void forget(void* address);

}  // namespace thc::torch7::foreign_blocks
