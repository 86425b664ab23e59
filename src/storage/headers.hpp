#pragma once

#include "storage/storage.hpp"

// Allocates Storage objects. Their memory is never returned to the system, and a freed one is
// quarantined before it is reused, so that a double free or a use after free is detected.
namespace thc::storage {

// The storage is empty and live, and has one reference.
Storage& new_header(ElementType type, Storage::Flavour flavour, Device& device);
// The storage's magic must already be Storage::freed_magic.
void recycle_header(Storage& storage) noexcept;

}  // namespace thc::storage
