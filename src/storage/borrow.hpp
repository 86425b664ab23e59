#pragma once

#include <cstdint>

#include "storage/create.hpp"

namespace thc::storage {

// Fails unless a borrowed address is a multiple of the element size.
void check_aligned(const void* data, ElementType type);

// As new_borrowed, over part of a driver's buffer, which it retains. `memory.data` is not read.
Storage& borrow_buffer(ElementType type, std::int64_t size, Device& device, void* handle,
                       std::uint64_t offset_bytes, BorrowedMemory memory);

}  // namespace thc::storage
