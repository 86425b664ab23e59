#pragma once

#include <cstddef>

namespace thc {
class Interruption;
}

// The process's worker threads. They start on first need, take no signals and are never joined. A
// forked child starts its own.
namespace thc::workers {

inline constexpr int max_threads = 1024;

// The cores that the process may use: its CPU affinity, cut to its cgroup's quota. Read once in
// each process.
int core_count();
// How many threads may share a loop, the caller included: core_count unless set.
int thread_count();
// 0 goes back to core_count. Fails outside 0 to max_threads.
void set_thread_count(int count);

// Items [begin, end) of a loop.
struct Chunk {
  std::size_t begin;
  std::size_t end;
  // Identifies the thread that runs the chunk, so that it can index scratch space. It is below
  // Loop::threads, 0 for the caller, and distinct among the loop's threads.
  int worker_index;

  std::size_t size() const noexcept { return end - begin; }
};

struct Loop {
  std::size_t count;
  std::size_t chunk_size;     // Must not be 0. Only the last chunk is shorter.
  int threads = max_threads;  // At most this many, and at most thread_count.
  // The caller goes on asking it while it waits for the others, since they cannot.
  Interruption* interruption = nullptr;
};

namespace detail {
void run(const Loop& loop, void (*call)(const void* body, Chunk chunk), const void* body);
}  // namespace detail

// Calls body(Chunk) for each chunk, starting them in ascending order, and returns when all are
// done. The caller takes part, and does it all if no worker is free or none can be started; so
// loops may nest and run at once, and a chunk must never wait for a later one. After an exception
// no more chunks start, and the first is rethrown here.
template <class Body>
void parallel_for(const Loop& loop, const Body& body) {
  if (loop.count == 0) return;
  if (loop.count <= loop.chunk_size) return body(Chunk{0, loop.count, 0});
  detail::run(
      loop, [](const void* erased, Chunk chunk) { (*static_cast<const Body*>(erased))(chunk); },
      &body);
}

}  // namespace thc::workers
