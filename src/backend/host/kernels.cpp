#include "backend/host/kernels.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <numeric>

#include "backend/backend.hpp"
#include "backend/host/kernel_table.hpp"
#include "base/arithmetic.hpp"
#include "base/floating_environment.hpp"
#include "base/workers.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#include <xmmintrin.h>
#endif

namespace thc::backend::host {
namespace {

// Below this much memory touched, waking a worker costs more than it saves.
constexpr std::size_t threading_threshold = 1 * MiB;
// From this much written, the result would not stay cached anyway, and stores that bypass the cache
// save reading each line before it is overwritten.
constexpr std::size_t streaming_threshold = 16 * MiB;

// Best last, and each needs all that those before it need.
#ifdef __x86_64__
constexpr std::array tables{&portable_kernels, &avx2_kernels, &avx512_kernels};

std::size_t count_usable_tables() noexcept {
  __builtin_cpu_init();
  std::array<unsigned, 4> id{};
  __get_cpuid(1, &id[0], &id[1], &id[2], &id[3]);
  if (!__builtin_cpu_supports("avx2") || (id[2] & bit_F16C) == 0) return 1;
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
  return avx512 ? 3 : 2;
}

// DefaultFloatingEnvironment for SSE alone, which costs a small conversion far less.
class DefaultRounding {
 public:
  DefaultRounding() noexcept {
    if (altered()) _mm_setcsr(_MM_MASK_MASK);
  }
  ~DefaultRounding() {
    if (altered()) _mm_setcsr(saved_);
  }

 private:
  bool altered() const noexcept { return (saved_ & ~_MM_EXCEPT_MASK) != _MM_MASK_MASK; }
  unsigned saved_ = _mm_getcsr();
};
#else
constexpr std::array tables{&portable_kernels};
std::size_t count_usable_tables() noexcept { return 1; }
using DefaultRounding = DefaultFloatingEnvironment;
#endif

std::size_t usable_tables() noexcept {
  static std::atomic<std::size_t> count{0};
  if (count == 0) count = count_usable_tables();
  return count;
}

// Calls body(first, count) on parts of `count` items, each but the last a multiple of `step`.
template <class Body>
void share(std::size_t count, std::size_t item_bytes, std::size_t step, const Body& body) {
  const std::size_t bytes = count * item_bytes;
  if (bytes < threading_threshold) return body(0, count);
  // Several parts each, so that a late or slow thread holds nobody up.
  const std::size_t parts = 4 * static_cast<std::size_t>(workers::thread_count());
  const std::size_t part_bytes = std::clamp(bytes / parts, 128 * KiB, 8 * MiB);
  workers::parallel_for({count, round_up(part_bytes / item_bytes, step)},
                        [&](workers::Chunk chunk) { body(chunk.begin, chunk.size()); });
}

// `to` starts a cache line.
void stream_bytes(const KernelTable& table, std::byte* to, const std::byte* from,
                  std::size_t bytes) {
  const std::size_t whole = round_down(bytes, cache_line);
  table.stream(to, from, whole / cache_line);
  if (whole != bytes) std::memcpy(to + whole, from + whole, bytes - whole);
}

// A pattern, repeated until it ends on a cache line and is long enough to copy at full speed.
class Tile {
 public:
  // Holds the first `needed` bytes at least, starting at pattern[phase].
  Tile(std::span<const std::byte> pattern, std::size_t phase, std::size_t needed) {
    const std::size_t period = std::lcm(pattern.size(), cache_line);
    size_ = std::min(needed, round_up(2 * KiB, period));
    std::rotate_copy(pattern.data(), &pattern[phase], pattern.data() + pattern.size(),
                     bytes_.data());
    for (std::size_t done = pattern.size(); done < size_; done *= 2) {
      std::memcpy(&bytes_[done], bytes_.data(), std::min(done, size_ - done));
    }
  }

  const std::byte* data() const noexcept { return bytes_.data(); }
  std::size_t size() const noexcept { return size_; }

 private:
  alignas(cache_line) std::array<std::byte, max_fill_pattern * cache_line> bytes_;
  std::size_t size_;
};

// One conversion's loop, made to take any count.
class Converter {
 public:
  Converter(const KernelTable& table, ElementType to, ElementType from, Conversion conversion)
      : table_(table),
        loop_(table.convert[KernelTable::index(to, from, conversion)]),
        to_size_(element_size(to)),
        from_size_(element_size(from)) {}

  void run(std::byte* to, const std::byte* from, std::size_t count) const {
    const std::size_t whole = round_down(count, block_elements);
    if (whole != 0) loop_(to, from, whole / block_elements);
    if (whole == count) return;
    alignas(cache_line) Block input;
    alignas(cache_line) Block output;
    std::memset(input.data(), 0, block_elements * from_size_);
    std::memcpy(input.data(), from + whole * from_size_, (count - whole) * from_size_);
    loop_(output.data(), input.data(), 1);
    std::memcpy(to + whole * to_size_, output.data(), (count - whole) * to_size_);
  }

  // `to` starts a cache line. Short steps keep loads and stores in flight together.
  void run_streaming(std::byte* to, const std::byte* from, std::size_t count) const {
    alignas(cache_line) Block output;
    const std::size_t step = output.size() / to_size_;
    for (; count >= step; count -= step, to += output.size(), from += step * from_size_) {
      loop_(output.data(), from, step / block_elements);
      table_.stream(to, output.data(), output.size() / cache_line);
    }
    table_.finish_streaming();
    run(to, from, count);
  }

 private:
  using Block = std::array<std::byte, block_elements * sizeof(double)>;

  const KernelTable& table_;
  KernelTable::Convert loop_;
  std::size_t to_size_;
  std::size_t from_size_;
};

}  // namespace

Kernels::Kernels() noexcept : table_(tables[usable_tables() - 1]) {}

std::vector<Kernels> Kernels::all() {
  std::vector<Kernels> usable;
  for (std::size_t i = 0; i < usable_tables(); ++i) usable.push_back(Kernels(tables[i]));
  return usable;
}

const char* Kernels::instruction_set() const noexcept { return table_->name; }

void Kernels::fill(std::byte* to, std::size_t bytes, std::span<const std::byte> pattern) const {
  const bool streaming = bytes >= streaming_threshold;
  if (!streaming && std::equal(pattern.begin() + 1, pattern.end(), pattern.begin())) {
    return share(bytes, 1, cache_line, [&](std::size_t first, std::size_t count) {
      std::memset(to + first, static_cast<int>(pattern[0]), count);
    });
  }
  const std::size_t head = bytes >= 4 * KiB ? bytes_to_boundary(to, cache_line) : 0;
  for (std::size_t i = 0; i < head; ++i) to[i] = pattern[i % pattern.size()];
  const Tile tile(pattern, head % pattern.size(), bytes);
  share(bytes - head, 1, tile.size(), [&](std::size_t first, std::size_t count) {
    for (std::size_t done = 0; done < count; done += tile.size()) {
      std::byte* target = to + head + first + done;
      const std::size_t length = std::min(tile.size(), count - done);
      if (streaming) {
        stream_bytes(*table_, target, tile.data(), length);
      } else {
        std::memcpy(target, tile.data(), length);
      }
    }
    if (streaming) table_->finish_streaming();
  });
}

void Kernels::copy(std::byte* to, const std::byte* from, std::size_t bytes) const {
  if (bytes < streaming_threshold) {
    return share(bytes, 2, cache_line, [&](std::size_t first, std::size_t count) {
      std::memcpy(to + first, from + first, count);
    });
  }
  // memcpy would stream the whole, but it sees only a part.
  share(bytes, 2, cache_line, [&](std::size_t first, std::size_t count) {
    copy_uncached(to + first, from + first, count);
  });
}

void Kernels::copy_uncached(std::byte* to, const std::byte* from, std::size_t bytes) const {
  const std::size_t head = std::min(bytes, bytes_to_boundary(to, cache_line));
  std::memcpy(to, from, head);
  stream_bytes(*table_, to + head, from + head, bytes - head);
  table_->finish_streaming();
}

void Kernels::convert(std::byte* to, ElementType to_type, const std::byte* from,
                      ElementType from_type, std::size_t count, Conversion conversion) const {
  const Converter converter(*table_, to_type, from_type, conversion);
  const std::size_t to_size = element_size(to_type);
  const std::size_t from_size = element_size(from_type);
  const DefaultRounding rounding;  // The workers have it already.
  // A store that straddles two cache lines costs double.
  const std::size_t head = count >= 4 * KiB ? bytes_to_boundary(to, cache_line) / to_size : 0;
  converter.run(to, from, head);
  const bool streaming =
      count * to_size >= streaming_threshold && bytes_to_boundary(to, to_size) == 0;
  share(count - head, to_size + from_size, 8 * block_elements,
        [&](std::size_t first, std::size_t part) {
          std::byte* target = to + (head + first) * to_size;
          const std::byte* source = from + (head + first) * from_size;
          if (streaming) {
            converter.run_streaming(target, source, part);
          } else {
            converter.run(target, source, part);
          }
        });
}

}  // namespace thc::backend::host
