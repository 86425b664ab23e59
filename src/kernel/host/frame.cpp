#include "kernel/host/frame.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/arithmetic.hpp"

namespace thc::kernel::host {
namespace {

constexpr std::size_t line_bytes = 64;

bool changes_by_group(const Preset& preset) {
  return preset.op == Op::index && (preset.index == Index::position ||
                                    preset.index == Index::group || preset.index == Index::element);
}

std::bitset<limits::fields> find_constant_fields(std::span<const Field> fields,
                                                 const Launch& launch) {
  const auto end_of = [&](std::size_t id) {
    const BoundField& bound = launch.fields[id];
    const std::size_t point = fields[id].components() * element_size(fields[id].stored);
    return reinterpret_cast<std::uintptr_t>(bound.address) + points_of(bound.grid) * point;
  };
  std::bitset<limits::fields> constant;
  constant.set();
  for (std::size_t output = 0; output < fields.size(); ++output) {
    for (std::size_t id = 0; id < fields.size() && fields[output].is_output; ++id) {
      const std::byte* start = std::max(launch.fields[id].address, launch.fields[output].address);
      if (reinterpret_cast<std::uintptr_t>(start) < std::min(end_of(id), end_of(output))) {
        constant[id] = false;
      }
    }
  }
  return constant;
}

// Returns how many threads left.
std::size_t split_mask(std::uint8_t* __restrict staying, std::uint8_t* __restrict leaving,
                       const std::int32_t* __restrict truth, std::size_t threads) noexcept {
  std::uint16_t left = 0;
  for (std::size_t i = 0; i < threads; ++i) {
    leaving[i] = staying[i] & (truth[i] == 0 ? 1 : 0);
    staying[i] ^= leaving[i];
    left += leaving[i];
  }
  return left;
}

}  // namespace

void Register::expand_ramp(std::size_t threads) noexcept {
  const auto fill = [threads](auto* out) {
    auto next = out[0];
    for (std::size_t i = 0; i < threads; ++i) out[i] = next++;
  };
  ramp_bytes_ == 4 ? fill(reinterpret_cast<std::uint32_t*>(values))
                   : fill(reinterpret_cast<std::uint64_t*>(values));
  wrap = ~std::size_t{0};
}

Frame::Frame(const FramePlan& plan, const Launch& launch, RunControl& control)
    : plan_(plan),
      launch_(launch),
      control_(control),
      shape_{1, launch.group.rows, launch.group.columns},
      threads_(round_up(launch.group.threads(), block_threads)) {
  constant_fields_ = find_constant_fields(plan.fields, launch);
  // One line more, so that registers do not all compete for the same sets of the cache.
  const std::size_t register_bytes = threads_ * sizeof(std::uint64_t) + line_bytes;
  const std::size_t array_bytes = plan.thread_bytes * threads_;
  memory_.reset(new std::byte[line_bytes + plan.registers * register_bytes + array_bytes +
                              plan.local_bytes + (plan.masks + 3) * threads_]);
  std::byte* next = memory_.get() + bytes_to_boundary(memory_.get(), line_bytes);
  const auto take = [&next](std::size_t bytes) { return std::exchange(next, next + bytes); };
  const auto take_mask = [&] { return reinterpret_cast<std::uint8_t*>(take(threads_)); };

  registers_.reserve(plan.registers);
  while (registers_.size() < plan.registers) registers_.emplace_back(take(register_bytes));
  thread_memory_ = take(array_bytes);
  local_memory_ = take(plan.local_bytes);
  while (masks_.size() < plan.masks) masks_.push_back({take_mask()});
  active_.has = take_mask();
  spare_.has = take_mask();
  within_work_ = take_mask();

  for (std::vector<std::int32_t>& positions : local_positions_) positions.resize(threads_);
  std::size_t thread = 0;
  for (int row = 0; row < launch.group.rows; ++row) {
    for (int column = 0; column < launch.group.columns; ++column, ++thread) {
      local_positions_[row_axis][thread] = row;
      local_positions_[column_axis][thread] = column;
    }
  }
  for (const Preset& preset : plan.presets) {
    if (changes_by_group(preset)) {
      presets_by_group_.push_back(&preset);
    } else {
      load(preset);
    }
  }
}

bool Frame::enter_group(std::size_t number) {
  element_ = static_cast<std::int64_t>(number);
  for (int axis = column_axis; axis >= 0; --axis) {
    group_[axis] = element_ % launch_.groups[axis];
    element_ /= launch_.groups[axis];
  }
  if (control_.has_ended_before({element_, position_of(0)})) return false;
  failed_ = false;
  for (const Preset* preset : presets_by_group_) load(*preset);
  std::memset(local_memory_, 0, plan_.local_bytes);
  mark_work();
  active_.count = plan_.surplus_threads_run ? launch_.group.threads() : working_threads_;
  std::memcpy(active_.has, within_work_, threads_);
  if (active_.count != working_threads_) std::memset(active_.has, 1, active_.count);
  return true;
}

void Frame::mark_work() {
  const auto remaining = [this](Axis axis) {
    return static_cast<std::size_t>(
        std::min(shape_[axis], launch_.work[axis] - group_[axis] * shape_[axis]));
  };
  const std::size_t rows = remaining(row_axis);
  const std::size_t columns = remaining(column_axis);
  const bool was_full = std::exchange(working_threads_, rows * columns) == launch_.group.threads();
  if (was_full && working_threads_ == launch_.group.threads()) return;
  std::memset(within_work_, 0, threads_);
  for (std::size_t row = 0; row < rows; ++row) {
    std::memset(within_work_ + row * shape_[column_axis], 1, columns);
  }
}

void Frame::load(const Preset& preset) {
  std::uint64_t value = preset.datum;
  if (preset.op == Op::field_extent) value = launch_.fields[preset.datum].grid[preset.axis];
  if (preset.op == Op::index) {
    switch (preset.index) {
      case Index::position:
        return load_positions(preset, group_[preset.axis] * shape_[preset.axis]);
      case Index::local_position:
        return load_positions(preset, 0);
      case Index::extent:
        value = launch_.work[preset.axis];
        break;
      case Index::local_extent:
        value = shape_[preset.axis];
        break;
      case Index::group:
        value = group_[preset.axis];
        break;
      case Index::element:
        value = element_;
        break;
    }
  }
  visit_size(preset.bytes, [&](auto bits) {
    bits = static_cast<decltype(bits)>(value);
    if (preset.op == Op::parameter) {
      std::memcpy(&bits, &launch_.parameters[preset.datum], sizeof bits);
    }
    std::fill_n(registers_[preset.id].rewrite<decltype(bits)>(true), block_threads, bits);
  });
}

void Frame::load_positions(const Preset& preset, std::int64_t origin) {
  const bool uniform = shape_[preset.axis] == 1;
  const bool is_ramp = !uniform && shape_[row_axis] == 1;
  const auto store = [&](auto start) {
    using T = decltype(start);
    const std::int32_t* local = local_positions_[preset.axis].data();
    T* out = registers_[preset.id].rewrite<T>(uniform || is_ramp);
    for (std::size_t i = 0, end = extent(uniform || is_ramp); i < end; ++i) {
      out[i] = start + static_cast<T>(is_ramp ? i : local[i]);
    }
    if (is_ramp) registers_[preset.id].mark_ramp(sizeof(T));
  };
  if (preset.bytes == sizeof(std::uint32_t)) return store(static_cast<std::uint32_t>(origin));
  store(static_cast<std::uint64_t>(origin));
}

void Frame::move(Mask& from, Mask& to) const noexcept {
  if (from.count == 0) return;
  if (to.count == 0) return std::swap(from, to);
  std::uint8_t* __restrict joined = to.has;
  const std::uint8_t* __restrict added = from.has;
  for (std::size_t i = 0, end = threads_; i < end; ++i) joined[i] |= added[i];
  to.count += std::exchange(from.count, 0);
}

void Frame::park_unless(RegisterId condition, MaskId mask) noexcept {
  if (active_.count == 0) return;
  const auto* truth = (*this)[condition].at<std::int32_t>(0);
  if (registers_[condition].is_uniform()) {
    if (*truth == 0) park(mask);
    return;
  }
  spare_.count = split_mask(active_.has, spare_.has, truth, threads_);
  active_.count -= spare_.count;
  move(spare_, masks_[mask]);
}

Extents Frame::position_of(std::size_t thread) const noexcept {
  Extents position{};
  for (int axis = 0; axis < max_axes; ++axis) {
    position[axis] = group_[axis] * shape_[axis] + local_positions_[axis][thread];
  }
  return position;
}

void Frame::end_threads_from(std::size_t thread) noexcept {
  first_failed_ = std::exchange(failed_, true) ? std::min(first_failed_, thread) : thread;
  if (active_.count == 0) return;
  std::memset(active_.has + first_failed_, 0, threads_ - first_failed_);
  active_.count = std::count(active_.has, active_.has + first_failed_, 1);
}

void Frame::fail_thread(std::size_t thread, std::int64_t index, std::int64_t extent) noexcept {
  control_.report({element_, position_of(thread)}, index, extent);
  end_threads_from(thread);
}

void Frame::stop_if_asked() noexcept {
  // Threads that work together could wait for ever for one that has ended.
  if ((failed_ && plan_.surplus_threads_run) || control_.should_stop({element_, position_of(0)})) {
    end_threads_from(0);
  } else if (failed_) {
    end_threads_from(first_failed_);
  }
}

}  // namespace thc::kernel::host
