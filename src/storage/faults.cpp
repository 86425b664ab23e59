#include "storage/faults.hpp"

#include <algorithm>
#include <cstring>

#include "backend/compiler.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "memory/streams/long_work.hpp"
#include "storage/fault_marks.hpp"

namespace thc::storage {
namespace faults {
namespace {

// A device's records, which last as long as the process. The one after the slots' is never read.
class Records {
 public:
  explicit Records(Device& device) {
    constexpr std::size_t bytes = (slot_count + 1) * sizeof(FaultRecord);
    backend::Device& driver = device.driver();
    host_ = driver.pinned_memory().allocate(bytes);
    try {
      device_ = driver.compiler()->limits().reaches_pinned_memory || host_ == nullptr
                    ? host_
                    : driver.memory().allocate(bytes);
      if (device_ == nullptr) {
        fail(ErrorCode::out_of_memory, "out of memory on {} for the records of index checks",
             device.label());
      }
    } catch (...) {
      if (host_ != nullptr) driver.pinned_memory().deallocate(host_, bytes);
      throw;
    }
  }

  std::byte* on_device(std::size_t slot) const { return device_ + slot * sizeof(FaultRecord); }
  // Valid once the queue has passed `fetch`.
  FaultRecord read(std::size_t slot) const {
    FaultRecord record{};
    std::memcpy(&record, on_host(slot), sizeof record);
    return record;
  }

  void clear(std::size_t slot, backend::Queue& queue) const {
    constexpr std::array<std::byte, 1> zero{};
    std::memset(on_host(slot), 0, sizeof(FaultRecord));
    if (device_ != host_) queue.fill(on_device(slot), sizeof(FaultRecord), zero);
  }
  void fetch(std::size_t slot, backend::Queue& queue) const {
    if (device_ != host_) queue.read_async(on_host(slot), on_device(slot), sizeof(FaultRecord));
  }

 private:
  std::byte* on_host(std::size_t slot) const { return host_ + slot * sizeof(FaultRecord); }

  std::byte* host_;
  std::byte* device_;
};

struct Slot {
  std::uint64_t launch = 0;
  std::string kernel;
  std::shared_ptr<backend::Event> end;  // Null while the launch is being queued.
  bool is_queued = false;
  bool is_zero = false;  // Of its record.
};

// The state of one device. All but `records` need the table's lock.
struct Checks {
  bool idle() const noexcept { return taken.none() && marks.empty() && untold.empty(); }

  Lazy<Records> records;
  std::array<Slot, slot_count> slots;
  Slots taken;
  std::uint64_t launches = 0;
  unsigned inheritances = 0;
  Marks marks;
  Mark untold;
};

struct Table {
  ForkSafeMutex mutex{LockRank::leaf};
  std::map<const Device*, Checks> by_device;
};
constinit Lazy<Table> table;

// One device's state, locked for as long as this lives.
class Locked {
 public:
  explicit Locked(const Device& device)
      : lock_(table.get().mutex), checks_(table.get().by_device[&device]) {}
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;
  ~Locked() {
    const auto& all = table.peek()->by_device;
    detail::in_use =
        std::any_of(all.begin(), all.end(), [](const auto& each) { return !each.second.idle(); });
  }

  Checks* operator->() const noexcept { return &checks_; }
  Checks& operator*() const noexcept { return checks_; }

 private:
  std::lock_guard<ForkSafeMutex> lock_;
  Checks& checks_;
};

bool may_have_marks(const Device& device) noexcept {
  return !device.info().immediate && device.usable();
}

std::string describe_failure(const Slot& slot, const FaultRecord& record) {
  return text("{}, in an earlier launch{}", describe_fault(record.index, ~record.not_extent),
              slot.kernel.empty() ? "" : text(" of kernel \"{}\"", slot.kernel));
}

// Reads the records of those of `wanted` whose launches have finished, and frees their slots.
void check_finished(Checks& checks, const Slots& wanted) {
  Slots checked;
  for (std::size_t number = 0; number < slot_count; ++number) {
    Slot& slot = checks.slots[number];
    if (!wanted[number] || !slot.is_queued || (slot.end && !slot.end->finished())) continue;
    checked[number] = true;
    const FaultRecord record = checks.records.peek()->read(number);
    if (record.not_extent == 0) continue;
    slot.is_zero = false;
    const auto fault = std::make_shared<Fault>(Fault{slot.launch, describe_failure(slot, record)});
    checks.untold.failed.insert(fault);
    checks.marks.fail(number, fault);
  }
  if (checked.none()) return;
  checks.marks.sweep(checked);
  checks.taken &= ~checked;
  for (std::size_t number = 0; number < slot_count; ++number) {
    if (!checked[number]) continue;
    checks.slots[number].is_queued = false;
    checks.slots[number].end.reset();
  }
}

// The event of the last launch among these slots, up to number `limit`. Null if none has one.
std::shared_ptr<backend::Event> last_end(const Checks& checks, const Slots& among,
                                         std::uint64_t limit = ~std::uint64_t{0}) {
  const Slot* found = nullptr;
  for (std::size_t number = 0; number < slot_count; ++number) {
    const Slot& slot = checks.slots[number];
    if (!among[number] || !slot.end || slot.launch > limit) continue;
    if (found == nullptr || slot.launch > found->launch) found = &slot;
  }
  return found != nullptr ? found->end : nullptr;
}

void wait_for(Device& device, backend::Event& event) {
  long_work::await(device, event);
  event.synchronize();
}

// It is made before any state changes, so that running out of memory loses no fault.
std::exception_ptr error_of(const Mark& mark) {
  const auto earliest =
      std::min_element(mark.failed.begin(), mark.failed.end(),
                       [](const auto& a, const auto& b) { return a->launch < b->launch; });
  return std::make_exception_ptr(Error(ErrorCode::out_of_range, (*earliest)->message));
}

const Records& records_of(Device& device) {
  Lazy<Records>& records = Locked(device)->records;
  return records.get([&] { return std::make_unique<Records>(device); });
}

// Marks the outputs with a free slot.
std::size_t take_slot(Device& device, std::span<const Elements> outputs, const std::string& name) {
  for (;;) {
    std::shared_ptr<backend::Event> newest;
    {
      const Locked checks(device);
      if (checks->taken.all()) check_finished(*checks, checks->taken);
      if (!checks->taken.all()) {
        std::size_t number = 0;
        while (checks->taken[number]) ++number;
        checks->slots[number].kernel = name;
        checks->slots[number].launch = ++checks->launches;
        Mark mark;
        mark.unchecked[number] = true;
        try {
          for (const Elements& output : outputs) checks->marks.add(output, mark);
        } catch (...) {
          checks->marks.sweep(mark.unchecked);
          throw;
        }
        checks->taken[number] = true;
        return number;
      }
      // Waiting for half of them spares the next launches from polling, and keeps the device busy.
      newest = last_end(*checks, checks->taken, checks->launches - slot_count / 2);
    }
    if (newest) wait_for(device, *newest);
  }
}

void finish_queueing(Stream& stream, std::size_t number, std::shared_ptr<backend::Event> end) {
  const Locked checks(stream.device());
  checks->slots[number].end = std::move(end);
  checks->slots[number].is_queued = true;
}

}  // namespace

void detail::inherit(std::span<const Elements> outputs, std::span<const Elements> inputs) {
  const Device& device = *outputs[0].storage->device;
  if (!may_have_marks(device)) return;
  const Locked checks(device);
  // A program that never waits would otherwise spread marks for good.
  if (++checks->inheritances % 1024 == 0) check_finished(*checks, checks->taken);
  Mark mark;
  for (const Elements& input : inputs) mark.add(checks->marks.of(input));
  for (const Elements& output : outputs) checks->marks.add(output, mark);
}

void detail::before_read(const Elements& elements) {
  Device& device = *elements.storage->device;
  if (!may_have_marks(device)) return;
  Slots awaited = Locked(device)->marks.of(elements).unchecked;
  for (;;) {
    const std::shared_ptr<backend::Event> latest = last_end(*Locked(device), awaited);
    if (latest) wait_for(device, *latest);
    const Locked checks(device);
    check_finished(*checks, awaited);
    const Mark mark = checks->marks.of(elements);
    awaited &= mark.unchecked;
    if (last_end(*checks, awaited)) continue;
    if (mark.failed.empty()) return;
    const std::exception_ptr error = error_of(mark);
    for (const auto& fault : mark.failed) {
      fault->ended = true;
      checks->untold.failed.erase(fault);
    }
    checks->marks.sweep({});
    std::rethrow_exception(error);
  }
}

void detail::before_write(const Elements& elements) {
  const Device& device = *elements.storage->device;
  if (may_have_marks(device)) {
    Locked(device)->marks.remove_told(elements, std::this_thread::get_id());
  }
}

void detail::after_wait(Device& device) {
  if (!may_have_marks(device)) return;
  const Locked checks(device);
  check_finished(*checks, checks->taken);
  if (checks->untold.empty()) return;
  const std::exception_ptr error = error_of(checks->untold);
  for (const auto& fault : checks->untold.failed) fault->told = std::this_thread::get_id();
  checks->untold.failed.clear();
  std::rethrow_exception(error);
}

void detail::forget(const Storage& storage) noexcept {
  if (!may_have_marks(*storage.device)) return;
  ignoring_errors([&] { Locked(*storage.device)->marks.remove(storage); });
}

}  // namespace faults

std::string describe_fault(std::int64_t index, std::int64_t extent) {
  const auto is = [extent](FaultCause cause) { return extent == static_cast<std::int64_t>(cause); };
  if (is(FaultCause::sum_overflow)) return "a sum of integers does not fit in 64 bits";
  if (is(FaultCause::negative_power)) {
    return text("an integer cannot be raised to the negative power {}", index);
  }
  if (is(FaultCause::does_not_fit)) return text("{} does not fit in the result's type", index);
  return text("index {} is not in [0, {})", index, extent);
}

CheckedLaunch::CheckedLaunch(Stream& stream, std::span<const Elements> outputs,
                             const std::string& name)
    : stream_(stream) {
  Device& device = stream.device();
  const faults::Records& records = faults::records_of(device);
  slot_ = faults::take_slot(device, outputs, name);
  record_ = records.on_device(slot_);
  // The slot is this thread's alone until it is queued.
  bool& is_zero = faults::Locked(device)->slots[slot_].is_zero;
  try {
    if (!is_zero) records.clear(slot_, stream.queue());
    is_zero = true;
  } catch (...) {
    faults::finish_queueing(stream, slot_, nullptr);
    throw;
  }
}

CheckedLaunch::~CheckedLaunch() {
  backend::Queue& queue = stream_.queue();
  const faults::Records& records = faults::records_of(stream_.device());
  std::shared_ptr<backend::Event> end;
  const auto mark_end = [&] {
    records.fetch(slot_, queue);
    end = queue.record(false);
  };
  // With no event to stand for the launch, it has to end now.
  if (!ignoring_errors(mark_end)) {
    ignoring_errors([&] { records.fetch(slot_, queue); });
    ignoring_errors([&] { queue.synchronize(); });
  }
  faults::finish_queueing(stream_, slot_, std::move(end));
}

std::byte* unread_fault_record(Device& device) {
  return faults::records_of(device).on_device(faults::slot_count);
}

}  // namespace thc::storage
