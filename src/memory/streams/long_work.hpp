#pragma once

#include "memory/device.hpp"

// Note [Long work]. A driver's own wait is the fastest, but cannot be interrupted. So a launch that
// may be long is noted, and only while there is such work, and the program has an interrupt check,
// does a wait first poll. See Note [Interruption].
namespace thc::long_work {

// Called before such a launch.
void note(Stream& stream);
// Whether a wait on the device has to poll.
bool is_queued(const Device& device) noexcept;

// These go before the driver's wait, and do nothing unless `is_queued`. They fail as cancelled.
void await(Stream& stream);
void await(Device& device);
void await(const Device& device, backend::Event& event);

// Whether a wait on the device was cancelled, and its work may still be running.
bool was_abandoned(const Device& device) noexcept;

}  // namespace thc::long_work
