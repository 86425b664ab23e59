#pragma once

#include <cstdint>

#include "storage/storage.hpp"

// Elements chosen by a list of indices. The list and the `count` values are host memory at any
// alignment, and are no longer in use on return.
namespace thc::storage {

void gather(Storage& storage, const std::int64_t* indices, std::int64_t count, void* values,
            Stream* stream);
// Of equal indices, the last wins.
void scatter(Storage& storage, const std::int64_t* indices, std::int64_t count, const void* values,
             Stream* stream);

}  // namespace thc::storage
