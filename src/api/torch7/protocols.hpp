#pragma once

#include "THC/THC.h"
#include "storage/allocator.hpp"

// Torch7's two kinds of allocator table, in the form that the storage layer calls.
namespace thc::torch7 {

Allocator as_allocator(THAllocator& table, void* context = nullptr) noexcept;
Allocator as_allocator(THCDeviceAllocator& table, void* context = nullptr) noexcept;

}  // namespace thc::torch7
