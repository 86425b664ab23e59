#pragma once

#include "storage/storage.hpp"

// For the calls that make storages.
namespace thc::native {

// Returns `stream`, or the device's default stream for null. Fails if it is of another device.
Stream& stream_on(Device& device, Stream* stream);

}  // namespace thc::native
