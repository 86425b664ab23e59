#pragma once

#include "storage/access.hpp"

// Reads and writes that do not wait if the host memory is pinned. It stays in use until the stream
// that they return has finished the copy. With any other memory they wait.
namespace thc::storage {

Stream& start_read(Storage& storage, Range range, void* host, Stream* stream);
Stream& start_write(Storage& storage, Range range, const void* host, Stream* stream);

}  // namespace thc::storage
