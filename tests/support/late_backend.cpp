#include "support/late_backend.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <random>
#include <vector>

#include "backend/host/memory.hpp"
#include "backend/registry.hpp"
#include "base/error.hpp"

namespace thc::test {
namespace {

backend::Device& host() { return backend::get(backend::Kind::host).device(0); }

struct Timeline;

// The point at which `timeline` has run `steps` steps.
struct Point {
  Timeline* timeline = nullptr;
  std::size_t steps = 0;
};

struct Timeline {
  struct Step {
    Point after;
    std::function<void()> work;
  };
  std::deque<Step> pending;
  std::size_t done = 0;
};

class Scheduler {
 public:
  explicit Scheduler(std::uint64_t seed) : random_(seed) {}

  Timeline& new_timeline() {
    const std::lock_guard lock(mutex_);
    return timelines_.emplace_back();
  }

  Point queue(Timeline& timeline, Timeline::Step step) {
    if (refuses && refuses()) fail(ErrorCode::device, "the pretend driver refuses");
    ++calls;
    const std::lock_guard lock(mutex_);
    timeline.pending.push_back(std::move(step));
    const Point end{&timeline, timeline.done + timeline.pending.size()};
    if (random_() % 8 == 0) hurry_one();
    return end;
  }

  bool reached(Point point) {
    ++calls;
    const std::lock_guard lock(mutex_);
    return point.timeline->done >= point.steps;
  }

  void await(Point point) {
    ++calls;
    ++waits;
    const std::lock_guard lock(mutex_);
    if (random_() % 2 == 0) hurry_one();
    run_to(point);
  }

  std::function<bool()> refuses;
  bool fp64 = true;
  std::atomic<std::size_t> calls{0};
  std::atomic<std::size_t> waits{0};
  std::atomic<std::size_t> copied{0};

 private:
  void hurry_one() {
    Timeline& timeline = timelines_[random_() % timelines_.size()];
    run_to({&timeline, timeline.done + random_() % (timeline.pending.size() + 1)});
  }

  // Runs no more than it must, and keeps its own stack: chains of waits can be long.
  static void run_to(Point goal) {
    for (std::vector<Point> goals{goal}; !goals.empty();) {
      Timeline& timeline = *goals.back().timeline;
      if (timeline.done >= goals.back().steps) {
        goals.pop_back();
        continue;
      }
      const Timeline::Step& step = timeline.pending.front();
      if (step.after.timeline != nullptr && step.after.timeline->done < step.after.steps) {
        goals.push_back(step.after);
        continue;
      }
      if (step.work) step.work();
      timeline.pending.pop_front();
      ++timeline.done;
    }
  }

  std::mutex mutex_;
  std::mt19937_64 random_;
  std::deque<Timeline> timelines_;
};

class LateEvent final : public backend::Event {
 public:
  LateEvent(Scheduler& scheduler, Point point) : point(point), scheduler_(scheduler) {}
  bool finished() override { return scheduler_.reached(point); }
  void synchronize() override { scheduler_.await(point); }
  double seconds_since(Event& /*start*/) override { return 0; }

  const Point point;

 private:
  Scheduler& scheduler_;
};

class LateQueue final : public backend::Queue {
 public:
  explicit LateQueue(Scheduler& scheduler)
      : scheduler_(scheduler), timeline_(scheduler.new_timeline()) {}

  void fill(std::byte* to, std::size_t bytes, std::span<const std::byte> pattern) override {
    later([to, bytes, kept = std::vector(pattern.begin(), pattern.end())](Queue& now) {
      now.fill(to, bytes, kept);
    });
  }
  void copy(std::byte* to, const std::byte* from, std::size_t bytes) override {
    scheduler_.copied += bytes;
    write_async(to, from, bytes);
  }
  void convert(std::byte* to, ElementType to_type, const std::byte* from, ElementType from_type,
               std::size_t count, Conversion conversion) override {
    if (!scheduler_.fp64 &&
        (to_type == ElementType::float64 || from_type == ElementType::float64)) {
      fail(ErrorCode::unsupported, "the pretend device has no double precision");
    }
    later([=](Queue& now) { now.convert(to, to_type, from, from_type, count, conversion); });
  }
  void write(std::byte* to, const std::byte* from, std::size_t bytes) override {
    later([to, kept = std::vector(from, from + bytes)](Queue& now) {
      now.copy(to, kept.data(), kept.size());
    });
  }
  void read(std::byte* to, const std::byte* from, std::size_t bytes) override {
    write_async(to, from, bytes);
    synchronize();
  }
  void write_async(std::byte* to, const std::byte* from, std::size_t bytes) override {
    later([=](Queue& now) { now.copy(to, from, bytes); });
  }
  void read_async(std::byte* to, const std::byte* from, std::size_t bytes) override {
    write_async(to, from, bytes);
  }
  std::unique_ptr<backend::Event> record(bool /*timed*/) override {
    return std::make_unique<LateEvent>(scheduler_, scheduler_.queue(timeline_, {}));
  }
  void wait(backend::Event& event) override {
    scheduler_.queue(timeline_, {static_cast<LateEvent&>(event).point, {}});
  }
  void synchronize() override { record(false)->synchronize(); }
  void* native() override { return this; }

 private:
  void later(std::function<void(Queue&)> work) {
    scheduler_.queue(timeline_, {{}, [work = std::move(work), now = now_] { work(*now); }});
  }

  Scheduler& scheduler_;
  Timeline& timeline_;
  std::shared_ptr<Queue> now_ = host().new_queue({});
};

// The host's memory, counted and capped. Work that runs after an unmap faults, as on a device.
class CountedMemory final : public backend::Memory, backend::Paging {
 public:
  CountedMemory(Scheduler& scheduler, std::size_t capacity, bool paged)
      : scheduler_(scheduler), capacity_(capacity), paged_(paged) {}
  ~CountedMemory() override {
    for (const auto& [address, bytes] : ranges_) pages().unreserve(address, bytes);
  }

  std::size_t in_use() const { return in_use_; }

 private:
  Paging& pages() { return *host_memory_.paging(); }

  bool charge(std::size_t bytes) {
    ++scheduler_.calls;
    if (bytes > capacity_ - in_use_) return false;
    in_use_ += bytes;
    return true;
  }

  std::byte* allocate(std::size_t bytes) override {
    if (!charge(bytes)) return nullptr;
    const std::size_t whole = round_up(bytes, page_size);
    Chunk chunk{reserve(whole), whole, 0};
    pages().map({&chunk, 1});
    return chunk.address;
  }
  void deallocate(std::byte* address, std::size_t bytes) noexcept override {
    in_use_ -= bytes;
    unreserve(address, round_up(bytes, page_size));
  }
  Paging* paging() noexcept override { return paged_ ? this : nullptr; }

  std::byte* reserve(std::size_t bytes) override {
    std::byte* address = pages().reserve(bytes);
    ranges_.emplace(address, bytes);
    return address;
  }
  void unreserve(std::byte* address, std::size_t bytes) noexcept override {
    ranges_.erase(address);
    pages().unreserve(address, bytes);
  }
  bool map(std::span<Chunk> chunks) override {
    const auto bytes = chunks.back().address + chunks.back().bytes - chunks.front().address;
    return charge(bytes) && pages().map(chunks);
  }
  void unmap(const Chunk& chunk) noexcept override {
    in_use_ -= chunk.bytes;
    pages().unmap(chunk);
  }
  void move(std::span<Chunk> chunks, std::byte* address) override { pages().move(chunks, address); }

  backend::host::HostMemory host_memory_{SIZE_MAX};  // Traces map far more than they touch.
  Scheduler& scheduler_;
  std::size_t capacity_;
  bool paged_;
  std::atomic<std::size_t> in_use_{0};
  std::map<std::byte*, std::size_t> ranges_;
};

}  // namespace

class LateDevice::Backend final : public backend::Backend, backend::Device {
 public:
  explicit Backend(const Options& options)
      : backend::Backend(backend::Kind::opencl),
        scheduler(options.seed),
        on_device(scheduler, options.total_memory, options.paged),
        pinned_(scheduler, options.total_memory, false) {
    info_.name = "late";
    info_.total_memory = info_.max_allocation = options.total_memory;
    info_.is_gpu = info_.real_addresses = true;
    info_.fp64 = scheduler.fp64 = options.fp64;
  }

  Scheduler scheduler;
  CountedMemory on_device;

 private:
  int device_count() const noexcept override { return 1; }
  backend::Device& device(int /*index*/) override { return *this; }

  const backend::DeviceInfo& info() const noexcept override { return info_; }
  std::optional<std::size_t> free_memory() override {
    return info_.total_memory - on_device.in_use();
  }
  backend::Memory& memory() noexcept override { return on_device; }
  backend::Memory& pinned_memory() noexcept override { return pinned_; }
  std::unique_ptr<backend::Queue> default_queue() override { return new_queue({}); }
  std::unique_ptr<backend::Queue> new_queue(backend::QueueOptions /*options*/) override {
    return std::make_unique<LateQueue>(scheduler);
  }

  CountedMemory pinned_;
  backend::DeviceInfo info_;
};

LateDevice::LateDevice(const Options& options)
    : backend_(std::make_unique<Backend>(options)),
      device_(std::make_unique<Device>(*backend_, 0, options.pool)) {}

LateDevice::~LateDevice() = default;

void LateDevice::refuse_when(std::function<bool()> refuses) const {
  backend_->scheduler.refuses = std::move(refuses);
}

std::size_t LateDevice::driver_calls() const { return backend_->scheduler.calls; }
std::size_t LateDevice::host_waits() const { return backend_->scheduler.waits; }
std::size_t LateDevice::bytes_copied() const { return backend_->scheduler.copied; }
std::size_t LateDevice::bytes_in_use() const { return backend_->on_device.in_use(); }

}  // namespace thc::test
