#include <algorithm>
#include <atomic>
#include <cstring>
#include <limits>

#include "kernel/host/steps.hpp"

namespace thc::kernel::host {
namespace {

// Scalars from the start of a field, or `nowhere`.
using Offset = std::int64_t;
constexpr Offset nowhere = -1;
using BlockOffsets = std::array<Offset, block_threads>;

// Whether a block's values rise by `Rise` from each thread to the next.
template <unsigned Rise, class T>
bool rises_evenly(const T* values) {
  static constexpr std::array<T, block_threads> ramp{0, 1, 2,  3,  4,  5,  6,  7,
                                                     8, 9, 10, 11, 12, 13, 14, 15};
  T differences = 0;
  for (std::size_t i = 0; i < block_threads; ++i) {
    differences |= (values[i] - Rise * ramp[i]) ^ values[0];
  }
  return differences == 0;
}

// The bound of one coordinate. `lanes` is how many the access has.
Offset extent_of(const FieldPlace& place, int axis, std::size_t lanes, const Frame& frame) {
  if (axis == max_axes) return place.field.elements();
  const Offset extent = frame.launch().fields[place.id].grid[axis];
  if (!place.consecutive || axis != column_axis) return extent;
  return std::max<Offset>(extent - static_cast<Offset>(lanes) + 1, 0);
}

// Ends the first active thread whose access is out of bounds.
void report_stray(const FieldPlace& place, std::size_t lanes, Frame& frame) {
  for (std::size_t thread = 0; thread < frame.threads(); ++thread) {
    for (int axis = 0; axis <= max_axes && frame.active().has[thread] != 0; ++axis) {
      const Subscript subscript = place.coordinates[axis];
      const Offset index = subscript.is_long ? *frame[subscript.id].at<std::int64_t>(thread)
                                             : *frame[subscript.id].at<std::int32_t>(thread);
      const Offset extent = extent_of(place, axis, lanes, frame);
      if (index < 0 || index >= extent) return frame.fail_thread(thread, index, extent);
    }
  }
}

// Turns the coordinates of one access into offsets, a block of threads at a time.
class Locator {
 public:
  Locator(const FieldPlace& place, bool is_read, std::size_t lanes, Frame& frame)
      : active_(frame.active().has),
        allowed_(place.own_point && !is_read ? frame.within_work() : active_) {
    const BoundField& bound = frame.launch().fields[place.id];
    const Field& field = place.field;
    const Offset component_stride = field.interleaved ? 1 : points_of(bound.grid);
    address_ = bound.address;
    lane_stride_ = place.consecutive ? 1 : component_stride * field.lane_step();
    Offset stride = point_stride_ = field.interleaved ? field.components() : 1;
    for (int axis = column_axis; axis >= 0; stride *= bound.grid[axis--]) {
      if (place.own_point && is_read && bound.grid[axis] == 1) continue;
      add_term(place.coordinates[axis], frame, extent_of(place, axis, lanes, frame), stride,
               axis == column_axis);
    }
    add_term(place.coordinates[max_axes], frame, field.elements(),
             component_stride * field.element_step(), false);
  }

  // All threads are then at base().
  bool is_uniform() const noexcept { return count_ == 0; }
  // Whether an active thread may have been out of bounds so far.
  bool strayed() const noexcept { return strayed_ || base_ == nowhere; }
  Offset base() const noexcept { return base_; }
  Offset point_stride() const noexcept { return point_stride_; }
  template <class T>
  T* lane(std::size_t number) const noexcept {
    return reinterpret_cast<T*>(address_) + static_cast<Offset>(number) * lane_stride_;
  }

  // Calls visit(first, start, offsets) for each block that has an active thread. `start` is what
  // `run` gives, and `offsets` is filled in only if that is nowhere.
  template <class Visit>
  void for_each_block(std::size_t threads, const Visit& visit) const {
    for (std::size_t first = 0; first < threads; first += block_threads) {
      const Share taking_part = share(first);
      if (taking_part == Share::none) continue;
      const Offset start = taking_part == Share::all ? run(first) : nowhere;
      BlockOffsets offsets;
      if (start == nowhere) scatter(first, offsets);
      visit(first, start, offsets);
    }
  }

  void scatter(std::size_t first, BlockOffsets& offsets) const noexcept {
    for (std::size_t i = 0; i < block_threads; ++i) {
      offsets[i] = (active_[first + i] & allowed_[first + i]) != 0 ? base_ : nowhere;
    }
    for (std::size_t i = 0; i < count_; ++i) {
      const Term term = terms_[i];
      for (std::size_t thread = 0; thread < block_threads; ++thread) {
        offsets[thread] = term.advance(offsets[thread], first + thread);
      }
    }
    for (std::size_t i = 0; i < block_threads; ++i) {
      strayed_ |= offsets[i] == nowhere && active_[first + i] != 0;
    }
  }

 private:
  struct Term {
    const void* values;
    bool is_long;
    bool is_column;
    Offset extent;
    Offset stride;

    Offset value(std::size_t thread) const noexcept {
      return is_long ? static_cast<const std::int64_t*>(values)[thread]
                     : static_cast<const std::int32_t*>(values)[thread];
    }
    template <unsigned Rise>
    bool rises(std::size_t first) const noexcept {
      return is_long ? rises_evenly<Rise>(static_cast<const std::uint64_t*>(values) + first)
                     : rises_evenly<Rise>(static_cast<const std::uint32_t*>(values) + first);
    }
    Offset advance(Offset offset, std::size_t thread) const noexcept {
      const Offset index = value(thread);
      return offset != nowhere && index >= 0 && index < extent ? offset + index * stride : nowhere;
    }
  };

  // The threads of a block that take part.
  enum class Share : std::uint8_t { none, some, all };
  Share share(std::size_t first) const noexcept {
    std::array<std::uint64_t, 2> active{};
    std::array<std::uint64_t, 2> allowed{};
    std::memcpy(active.data(), active_ + first, block_threads);
    std::memcpy(allowed.data(), allowed_ + first, block_threads);
    if ((active[0] | active[1]) == 0) return Share::none;
    const bool all = (active[0] & active[1] & allowed[0] & allowed[1]) == 0x0101010101010101;
    return all ? Share::all : Share::some;
  }

  // The first thread's offset, if the block's are at successive columns within the field.
  Offset run(std::size_t first) const noexcept {
    if (base_ == nowhere || count_ == 0 || !terms_[0].is_column) return nowhere;
    Offset offset = base_;
    for (std::size_t i = 0; i < count_; ++i) {
      const Term& term = terms_[i];
      const Offset start = term.value(first);
      const Offset room = term.is_column ? block_threads : 1;
      const bool even = term.is_column ? term.rises<1>(first) : term.rises<0>(first);
      if (!even || start < 0 || start > term.extent - room) return nowhere;
      offset += start * term.stride;
    }
    return offset;
  }

  void add_term(Subscript subscript, Frame& frame, Offset extent, Offset stride, bool is_column) {
    // No int reaches further, and a run of them must not wrap.
    if (!subscript.is_long) extent = std::min(extent, Offset{1} << 31);
    const Register& index = frame[subscript.id];
    const Term term{index.at<std::byte>(0), subscript.is_long, is_column, extent, stride};
    if (index.is_uniform()) {
      base_ = term.advance(base_, 0);
    } else {
      terms_[count_++] = term;
    }
  }

  const std::uint8_t* active_;
  const std::uint8_t* allowed_;
  std::byte* address_;
  Offset lane_stride_;
  Offset point_stride_;
  Offset base_ = 0;
  std::array<Term, max_axes + 1> terms_;  // The coordinates that differ among threads.
  std::size_t count_ = 0;
  mutable bool strayed_ = false;
};

template <class T>
void copy_block(T* to, Offset to_stride, const T* from, Offset from_stride) {
  if (to_stride == from_stride) {
    std::memcpy(to, from, block_threads * sizeof(T));
    return;
  }
  for (Offset i = 0; i < Offset{block_threads}; ++i) to[i * to_stride] = from[i * from_stride];
}

template <class T>
void read_field(const Locator& locator, const std::vector<RegisterId>& lanes, Frame& frame) {
  const std::size_t width = lanes.size();
  std::array<T*, max_width> out;
  for (std::size_t lane = 0; lane < width; ++lane) {
    out[lane] = frame[lanes[lane]].rewrite<T>(locator.is_uniform());
    if (!locator.is_uniform()) continue;
    const T value = locator.base() == nowhere ? T{} : locator.lane<T>(lane)[locator.base()];
    std::fill_n(out[lane], block_threads, value);
  }
  if (locator.is_uniform()) return;

  locator.for_each_block(frame.threads(),
                         [&](std::size_t first, Offset start, const auto& offsets) {
                           for (std::size_t lane = 0; lane < width; ++lane) {
                             const T* from = locator.lane<T>(lane);
                             T* to = out[lane] + first;
                             if (start != nowhere) {
                               copy_block(to, 1, from + start, locator.point_stride());
                               continue;
                             }
                             for (const Offset offset : offsets)
                               *to++ = offset == nowhere ? T{} : from[offset];
                           }
                         });
}

template <class T>
void write_field(const Locator& locator, const std::vector<RegisterId>& lanes, Frame& frame) {
  locator.for_each_block(frame.threads(),
                         [&](std::size_t first, Offset start, const auto& offsets) {
                           for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
                             const T* from = frame[lanes[lane]].at<T>(first);
                             T* to = locator.lane<T>(lane);
                             if (start != nowhere) {
                               copy_block(to + start, locator.point_stride(), from, 1);
                               continue;
                             }
                             for (std::size_t i = 0; i < block_threads; ++i) {
                               if (offsets[i] != nowhere) to[offsets[i]] = from[i];
                             }
                           }
                         });
}

template <class Bits>
void update_field(const Locator& locator, const AtomicOperands& atomic, Frame& frame) {
  Bits* old = frame[atomic.result].rewrite<Bits>(false);
  BlockOffsets offsets;
  for (std::size_t thread = 0; thread < frame.threads(); ++thread) {
    if (thread % block_threads == 0) locator.scatter(thread, offsets);
    const Offset offset = offsets[thread % block_threads];
    old[thread] = 0;
    if (offset == nowhere) continue;
    const std::atomic_ref cell(locator.lane<Bits>(0)[offset]);
    old[thread] = cell.load(std::memory_order_relaxed);
    while (!cell.compare_exchange_weak(old[thread], atomic.applied(old[thread], frame, thread))) {
    }
  }
}

// Moves a scalar for each thread in one copy, if their points are neighbours in one row. Returns
// false, with nothing done, if they are not, or if a trusted access would be out of bounds.
bool move_run(const FieldPlace& place, bool is_read, RegisterId lane, Frame& frame) {
  const auto threads = static_cast<Offset>(frame.leading_threads());
  const Subscript column = place.coordinates[column_axis];
  if (threads == 0 || !frame.unexpanded(column.id).is_ramp()) return false;
  const auto first_value = [&frame](Subscript subscript) -> Offset {
    const Register& index = frame.unexpanded(subscript.id);
    return subscript.is_long ? *index.at<std::int64_t>(0) : *index.at<std::int32_t>(0);
  };
  const BoundField& bound = frame.launch().fields[place.id];
  const bool repeats = place.own_point && is_read;
  Offset row = 0;
  for (const Axis axis : {layer_axis, row_axis}) {
    if (repeats && bound.grid[axis] == 1) continue;
    const Register& index = frame.unexpanded(place.coordinates[axis].id);
    const Offset value = first_value(place.coordinates[axis]);
    if (!index.is_uniform() || index.is_ramp() || value < 0 || value >= bound.grid[axis])
      return false;
    row = row * bound.grid[axis] + value;
  }
  const Offset columns = bound.grid[column_axis];
  const Offset extent = column.is_long ? columns : std::min(columns, Offset{1} << 31);
  const Offset start = first_value(column);
  if (start <= -threads || start >= extent || (repeats && columns == 1)) return false;
  const Offset first = std::max<Offset>(-start, 0);
  const Offset end = std::min(threads, extent - start);
  if (place.is_trusted && end - first != threads) return false;

  const auto size = static_cast<Offset>(element_size(place.field.stored));
  std::byte* memory = bound.address + (row * columns + start + first) * size;
  // A register that is stale may be read as any type, so the field must have room for the widest.
  const auto whole = static_cast<Offset>(frame.threads());
  const Offset room = bound.address + points_of(bound.grid) * size - memory;
  if (is_read && end - first == whole && room >= 8 * whole && frame.is_constant(place.id)) {
    frame.unexpanded(lane).refer_to(memory);
    return true;
  }
  if (is_read) {
    auto* out = frame.unexpanded(lane).rewrite<std::byte>(false);
    std::memset(out, 0, first * size);
    std::memcpy(out + first * size, memory, (end - first) * size);
    std::memset(out + end * size, 0, (static_cast<Offset>(frame.threads()) - end) * size);
    return true;
  }
  if (frame[lane].is_uniform()) return false;
  std::memcpy(memory, frame[lane].at<std::byte>(0) + first * size, (end - first) * size);
  return true;
}

// A step that calls move(locator, operands, frame).
template <class Given>
OwnedStep access_step(const FieldPlace& place, bool is_read, std::size_t lanes, Given operands,
                      void (*move)(const Locator&, const Given&, Frame&)) {
  return step_of([=, operands = std::move(operands)](Frame& frame) {
    if constexpr (!std::is_same_v<Given, AtomicOperands>) {
      const bool is_scalar = lanes == 1 && place.field.components() == 1 && !place.has_element;
      if (is_scalar && move_run(place, is_read, operands[0], frame)) return;
    }
    const Locator locator(place, is_read, lanes, frame);
    move(locator, operands, frame);
    if (place.is_trusted && locator.strayed()) report_stray(place, lanes, frame);
  });
}

}  // namespace

OwnedStep read_step(const FieldPlace& place, const std::vector<RegisterId>& lanes) {
  const auto read = visit_size(element_size(place.field.stored),
                               [](auto zero) { return &read_field<decltype(zero)>; });
  return access_step(place, true, lanes.size(), lanes, read);
}

OwnedStep write_step(const FieldPlace& place, const std::vector<RegisterId>& lanes) {
  const auto write = visit_size(element_size(place.field.stored),
                                [](auto zero) { return &write_field<decltype(zero)>; });
  return access_step(place, false, lanes.size(), lanes, write);
}

OwnedStep field_atomic_step(const FieldPlace& place, AtomicOperands atomic) {
  return access_step(
      place, false, 1, atomic,
      element_size(atomic.kind) == 4 ? update_field<std::uint32_t> : update_field<std::uint64_t>);
}

}  // namespace thc::kernel::host
