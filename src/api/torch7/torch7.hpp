#pragma once

// The work behind each Torch7 entry point, which is `return guard(__func__, function, arguments)`.
//
// Note [Names]. A function takes its call's arguments, and its name in snake case less TH or THC:
// THCState_getDevice is state_get_device, THCudaMalloc is cuda_malloc, THAlloc is alloc.
// THCSetGCHandler and THCHeapUpdate, which would clash, start with state_.
//
// Typed calls are host_storage_* and device_storage_*. They take the element type first, storages
// untyped, and elements by address. newWithSize1..4 are new_with_values; copy<U> is copy_from_host
// and copyCuda<U> is copy_from_device, with U's type before the source.
//
// Two kinds of name have no generated entry point: the allocator objects, and the calls that raise
// a caller's own error (_THError, _THArgCheck, _THAssertionFailed, __THCudaCheck and its Warn).
#include "api/torch7/allocators.hpp"
#include "api/torch7/atomics.hpp"
#include "api/torch7/device_storage.hpp"
#include "api/torch7/general.hpp"
#include "api/torch7/guard.hpp"
#include "api/torch7/handlers.hpp"
#include "api/torch7/host_storage.hpp"
#include "api/torch7/shapes.hpp"
#include "api/torch7/state_calls.hpp"
#include "api/torch7/stream_calls.hpp"
