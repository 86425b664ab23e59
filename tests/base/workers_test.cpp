#include "base/workers.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>
#include <vector>

#include "base/error.hpp"
#include "support/catch.hpp"
#include "support/child_process.hpp"
#include "support/sanitizers.hpp"

namespace thc::test {
namespace {

using workers::Chunk;
using workers::parallel_for;

struct ThreadCount {
  explicit ThreadCount(int count) { workers::set_thread_count(count); }
  ~ThreadCount() { workers::set_thread_count(0); }
};

bool visits_each_once(const workers::Loop& loop) {
  std::vector<std::atomic<int>> visits(loop.count);
  parallel_for(loop, [&](Chunk chunk) {
    for (std::size_t i = chunk.begin; i < chunk.end; ++i) ++visits.at(i);
  });
  return std::all_of(visits.begin(), visits.end(), [](const auto& count) { return count == 1; });
}

// Runs `body` on that many threads at once. False if they did not all turn up, in workers_seen of
// their own.
template <class Body>
bool meet(int threads, const Body& body) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  const unsigned everyone = (1U << threads) - 1;
  std::atomic<unsigned> workers_seen{0};
  parallel_for({static_cast<std::size_t>(threads), 1}, [&](Chunk chunk) {
    workers_seen |= 1U << chunk.worker_index;
    while (workers_seen != everyone && std::chrono::steady_clock::now() < deadline) usleep(100);
    body(chunk.worker_index);
  });
  return workers_seen == everyone;
}

bool meet(int threads) {
  return meet(threads, [](int /*worker*/) {});
}

std::ptrdiff_t threads_alive() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

}  // namespace

TEST_CASE("a parallel loop visits each item once", "[workers]") {
  const ThreadCount threads(GENERATE(1, 2, 7));
  for (const std::size_t count : {0, 1, 9, 10, 11, 1000, 1001})
    CHECK(visits_each_once({count, 10}));
}

TEST_CASE("a loop gets as many threads as allowed, and no more", "[workers]") {
  const ThreadCount threads(9);
  CHECK(meet(9));
  usleep(20000);  // So that they have to be woken.
  CHECK(meet(9));

  const auto stays_within = [](int allowed, int asked) {
    std::atomic<bool> within{true};
    parallel_for({100, 1, asked}, [&](Chunk chunk) {
      if (chunk.worker_index >= allowed) within = false;
      usleep(50);
    });
    return within.load();
  };
  CHECK(stays_within(3, 3));
  workers::set_thread_count(1);
  CHECK(stays_within(1, 3));
}

TEST_CASE("a thread count out of range is refused, and 0 means the cores", "[workers]") {
  const ThreadCount threads(3);
  CHECK_THROWS_AS(workers::set_thread_count(-1), Error);
  CHECK_THROWS_AS(workers::set_thread_count(workers::max_threads + 1), Error);
  CHECK(workers::thread_count() == 3);
  workers::set_thread_count(0);
  CHECK(workers::thread_count() == workers::core_count());
}

TEST_CASE("loops nest, and run from several threads at once", "[workers]") {
  const ThreadCount threads(4);
  std::atomic<int> complete{0};
  std::vector<std::thread> callers(4);
  for (std::thread& caller : callers) {
    caller = std::thread([&] {
      for (int round = 0; round < 50; ++round) {
        parallel_for({5, 1}, [&](Chunk) { complete += visits_each_once({64, 4}) ? 1 : 0; });
      }
    });
  }
  for (std::thread& caller : callers) caller.join();
  CHECK(complete == 4 * 50 * 5);
}

TEST_CASE("a worker's exception reaches the caller", "[workers]") {
  const ThreadCount threads(3);
  CHECK_THROWS_AS(meet(3,
                       [](int worker) {
                         if (worker != 0) fail(ErrorCode::io, "worker {}", worker);
                       }),
                  Error);
  CHECK(meet(3));
}

TEST_CASE("workers take no signals, and the caller still does", "[workers]") {
  const ThreadCount threads(3);
  std::atomic<int> blocking{0};
  CHECK(meet(3, [&](int worker) {
    sigset_t mask;
    pthread_sigmask(SIG_BLOCK, nullptr, &mask);
    blocking += sigismember(&mask, SIGUSR1) << worker;
  }));
  CHECK(blocking == 0b110);
}

TEST_CASE("a child forked during a loop starts workers of its own when it needs them",
          "[workers]") {
  SKIP_UNLESS(!sanitized(), no_busy_fork);
  const ThreadCount threads(3);
  std::atomic<bool> stop{false};
  std::thread busy([&] {
    while (!stop) parallel_for({16, 1}, [](Chunk) {});
  });
  for (int round = 0; round < 5; ++round) {
    CHECK_CHILD(run_forked([] {
      return visits_each_once({10, 10}) && threads_alive() == 1 && meet(3) && threads_alive() == 3;
    }));
  }
  stop = true;
  busy.join();
}

TEST_CASE("the core count follows the CPU affinity", "[workers]") {
  CHECK_CHILD(run_forked([] {
    const std::ptrdiff_t before = threads_alive();
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    return sched_setaffinity(0, sizeof one, &one) == 0 && workers::core_count() == 1 &&
           visits_each_once({100, 1}) && threads_alive() == before;
  }));
}

TEST_CASE("child: leaves a loop running", "[.]") {
  workers::set_thread_count(3);
  REQUIRE(meet(3));
  std::thread([] {
    while (true) parallel_for({16, 1}, [](Chunk) {});
  }).detach();
}

TEST_CASE("a process can exit while its workers are busy", "[workers]") {
  CHECK_CHILD(run_child_test("child: leaves a loop running"));
}

}  // namespace thc::test
