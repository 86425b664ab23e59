#include "transfer/legs.hpp"

#include <cstdint>

#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "memory/device.hpp"

namespace thc::transfer {
namespace {

// Below this, a launch and a device temporary cost more than the bytes that they would save.
constexpr std::size_t least_worth_a_launch = 4 * KiB;

}  // namespace

bool is_aligned(const End& end) noexcept {
  return (reinterpret_cast<std::uintptr_t>(end.address) & (element_size(end.type) - 1)) == 0;
}

backend::Queue& queue_of(const End& end) {
  return (end.stream != nullptr ? *end.stream : Device::host().default_stream()).queue();
}

bool converts_exactly(const End& device, ElementType to, ElementType from) noexcept {
  if (device.stream == nullptr || to == from) return true;
  const backend::DeviceInfo& info = device.stream->device().info();
  const bool has_double = to == ElementType::float64 || from == ElementType::float64;
  if (has_double && !info.fp64) return false;
  const auto is_single = [](ElementType type) {
    return type == ElementType::float32 || type == ElementType::bfloat16;
  };
  return !(info.flushes_subnormals && (is_single(to) || is_single(from)) &&
           (has_double || to == ElementType::boolean));
}

LocalLeg::LocalLeg(const End& to, const End& from, std::size_t capacity, Conversion conversion,
                   bool overlapping)
    : queue_(queue_of(to)),
      to_type_(to.type),
      from_type_(from.type),
      conversion_(conversion),
      through_host_(!converts_exactly(to, to.type, from.type)) {
  if (through_host_) {
    source_.emplace(nullptr, capacity * element_size(from.type));
    result_.emplace(nullptr, capacity * element_size(to.type));
    return;
  }
  const bool converts = to.type != from.type;
  if (overlapping || (converts && !is_aligned(from))) {
    source_.emplace(to.stream, capacity * element_size(from.type));
  }
  if (converts && !is_aligned(to)) result_.emplace(to.stream, capacity * element_size(to.type));
}

void LocalLeg::run(std::byte* to, const std::byte* from, std::size_t count) {
  if (through_host_) {
    queue_.read(source_->address(), from, count * element_size(from_type_));
    copy({result_->address(), to_type_, nullptr}, {source_->address(), from_type_, nullptr}, count,
         conversion_);
    return queue_.write(to, result_->address(), count * element_size(to_type_));
  }
  if (source_) {
    queue_.copy(source_->address(), from, count * element_size(from_type_));
    from = source_->address();
  }
  if (to_type_ != from_type_) {
    std::byte* converted = result_ ? result_->address() : to;
    queue_.convert(converted, to_type_, from, from_type_, count, conversion_);
    from = converted;
  }
  if (from != to) queue_.copy(to, from, count * element_size(to_type_));
}

DeviceLeg::DeviceLeg(const End& device, Direction direction, ElementType host_type,
                     std::size_t capacity, Conversion conversion)
    : device_(device), direction_(direction), host_type_(host_type) {
  if (host_type == device.type || element_size(host_type) > element_size(device.type) ||
      capacity < least_worth_a_launch) {
    return;
  }
  const bool uploads = direction == Direction::upload;
  if (!converts_exactly(device, uploads ? device.type : host_type,
                        uploads ? host_type : device.type))
    return;
  try {
    const Scratch& scratch = staged_.emplace(device.stream, capacity * element_size(host_type));
    const End staged{scratch.address(), host_type, device.stream};
    converter_.emplace(uploads ? device : staged, uploads ? staged : device, capacity, conversion,
                       false);
  } catch (const Error& error) {
    // A full device is no reason to fail: the host can do it.
    if (error.code() != ErrorCode::out_of_memory) throw;
    staged_.reset();
  }
}

void DeviceLeg::run(std::byte* host, std::size_t first, std::size_t count) {
  const std::lock_guard lock(mutex_);
  enqueue(host, first, count, true);
}

std::unique_ptr<backend::Event> DeviceLeg::start(std::byte* host, std::size_t first,
                                                 std::size_t count) {
  const std::lock_guard lock(mutex_);
  enqueue(host, first, count, false);
  return device_.stream->queue().record(false);
}

void DeviceLeg::enqueue(std::byte* host, std::size_t first, std::size_t count, bool waits) {
  backend::Queue& queue = device_.stream->queue();
  std::byte* elements = device_.at(first).address;
  std::byte* crossing = staged_ ? staged_->address() : elements;
  const std::size_t bytes = count * element_size(crossing_type());
  if (direction_ == Direction::upload) {
    waits ? queue.write(crossing, host, bytes) : queue.write_async(crossing, host, bytes);
    if (converter_) converter_->run(elements, crossing, count);
  } else {
    if (converter_) converter_->run(crossing, elements, count);
    waits ? queue.read(host, crossing, bytes) : queue.read_async(host, crossing, bytes);
  }
}

}  // namespace thc::transfer
