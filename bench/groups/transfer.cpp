#include <algorithm>
#include <chrono>
#include <random>
#include <vector>

#include "transfer_sweep.hpp"

namespace bench {
namespace {

void report_both_ways(const std::string& name, const Storage& storage, void* host) {
  const auto gigabytes_a_second = [](const Action& call) {
    return static_cast<double>(GiB) / 1e9 / seconds_per_call(1, call, synchronize);
  };
  report(name + " upload", gigabytes_a_second([&] {
           check(thc_storage_write(storage.get(), 0, GiB, host, nullptr));
         }));
  report(name + " download", gigabytes_a_second([&] {
           check(thc_storage_read(storage.get(), 0, GiB, host, nullptr));
         }));
}

void large_transfers() {
  std::vector<std::byte> pageable(GiB, std::byte{1});
  const Storage bytes = new_storage(THC_UINT8, GiB);
  report_both_ways("libthc", bytes, pageable.data());

  thc_storage* made = nullptr;
  check(thc_storage_new_pinned(device(), THC_UINT8, GiB, &made));
  const Storage pinned(made, thc_storage_release);
  report_both_ways("pinned", bytes, info_of(pinned.get()).data);

  constexpr std::int64_t count = 256 * MiB;
  check(thc_storage_borrow(info_of(pinned.get()).device, THC_UINT8, pageable.data(), count, nullptr,
                           nullptr, &made));
  const Storage borrowed(made, thc_storage_release);
  const Storage floats = new_storage(THC_FLOAT32, count);
  const Action convert = [&] { copy(floats, borrowed, count); };
  report("libthc convert", seconds_per_call(1, convert, synchronize) * 1e3);
}

void scattered_elements() {
  constexpr std::int64_t size = 64 * MiB;
  constexpr std::int64_t count = 1'000'000;
  const Storage floats = new_storage(THC_FLOAT32, size);
  std::minstd_rand random;
  std::vector<std::int64_t> indices(count);
  std::generate(indices.begin(), indices.end(), [&] { return random() % size; });
  std::vector<float> values(count, 1);
  const Action scatter = [&] {
    check(thc_storage_scatter(floats.get(), indices.data(), count, values.data(), nullptr));
  };
  const Action gather = [&] {
    check(thc_storage_gather(floats.get(), indices.data(), count, values.data(), nullptr));
  };
  report("libthc scatter", seconds_per_call(4, scatter, synchronize) * 1e3);
  report("libthc gather", seconds_per_call(4, gather, synchronize) * 1e3);
}

struct Contender {
  std::string name;
  Action call;
  Action finish;
  std::vector<double> microseconds{};
};

// They take turns, so that a busy moment of the machine falls on both. The largest get few rounds.
void race(std::vector<Contender> contenders, std::int64_t bytes) {
  const std::int64_t calls = std::clamp<std::int64_t>(16 * MiB / bytes, 1, 200);
  const std::size_t rounds = bytes > GiB ? 1 : bytes > 64 * MiB ? 3 : 31;
  for (std::size_t round = 0; round < rounds; ++round) {
    for (Contender& each : contenders) {
      const auto start = std::chrono::steady_clock::now();
      for (std::int64_t call = 0; call < calls; ++call) each.call();
      each.finish();
      const std::chrono::duration<double, std::micro> taken =
          std::chrono::steady_clock::now() - start;
      each.microseconds.push_back(taken.count() / static_cast<double>(calls));
    }
  }
  for (Contender& each : contenders) {
    std::sort(each.microseconds.begin(), each.microseconds.end());
    report(each.name + " " + std::to_string(bytes), each.microseconds[rounds / 2]);
  }
}

const Measurement large("transfer", large_transfers);
const Measurement scattered("transfer", scattered_elements);

}  // namespace

std::int64_t sweep_bytes() { return is_gpu(device()) ? 4 * GiB : 64 * MiB; }

void sweep(const PlainCopies& plain) {
  const std::int64_t largest = sweep_bytes();
  std::vector<std::byte> pageable(largest, std::byte{1});
  std::byte* const host = pageable.data();
  const Storage storage = new_storage(THC_UINT8, largest);
  // Closer together where libthc changes its route.
  for (std::int64_t bytes = 4; bytes <= largest;
       bytes *= bytes >= 256 * KiB && bytes < 64 * MiB ? 2 : 4) {
    const auto write = [&] { check(thc_storage_write(storage.get(), 0, bytes, host, nullptr)); };
    const auto read = [&] { check(thc_storage_read(storage.get(), 0, bytes, host, nullptr)); };
    race({{"libthc upload", write, synchronize},
          {"plain upload", [&] { plain.upload(host, bytes); }, plain.finish}},
         bytes);
    race({{"libthc download", read, [] {}},
          {"plain download", [&] { plain.download(host, bytes); }, [] {}}},
         bytes);
  }
}

}  // namespace bench
