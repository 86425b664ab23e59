#pragma once

namespace thc {

// Runs body(argument) on a detached thread that takes no asynchronous signals. Returns false if the
// system refuses another thread.
bool start_background_thread(void* (*body)(void*), void* argument) noexcept;

}  // namespace thc
