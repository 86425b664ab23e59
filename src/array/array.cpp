#include "array/array.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "storage/create.hpp"
#include "storage/tensor.hpp"

namespace thc::array {
namespace {

std::shared_ptr<Storage> shared(Storage& storage) { return {&storage, storage::Release{}}; }

bool lies_within(const Layout& layout, std::int64_t size) {
  Interval span{layout.place.offset, layout.place.offset};
  for (std::size_t axis = 0; axis < layout.rank(); ++axis) {
    std::int64_t reach = 0;
    if (__builtin_mul_overflow(layout.place.steps[axis], layout.shape[axis] - 1, &reach)) {
      return false;
    }
    std::int64_t& end = reach < 0 ? span.least : span.greatest;
    if (__builtin_add_overflow(end, reach, &end)) return false;
  }
  return span.least >= 0 && span.greatest < size;
}

}  // namespace

Array Array::allocate(ElementType type, Shape shape, Stream& stream) {
  std::shared_ptr<Storage> memory = shared(storage::new_pooled(type, element_count(shape), stream));
  return {std::move(memory), Layout::contiguous(std::move(shape)), false};
}

Array Array::over(Storage& storage, Layout layout) {
  if (element_count(layout.shape) == 0) {
    layout = Layout::contiguous(layout.shape);
  } else if (!lies_within(layout, storage.size)) {
    fail(ErrorCode::out_of_range,
         "the shape {} with the strides {} and the offset {} leaves a storage of {} elements",
         describe(layout.shape), describe(layout.place.steps), layout.place.offset, storage.size);
  }
  // No step is ever taken along an axis of extent 1, so its stride may be anything.
  for (std::size_t axis = 0; axis < layout.rank(); ++axis) {
    if (layout.shape[axis] == 1) layout.place.steps[axis] = 1;
  }
  const bool is_read_only = storage.source.read_only || !layout.is_injective();
  return {shared(storage::new_view(storage, 0, storage.size)), std::move(layout), is_read_only};
}

storage::Range Array::span() const {
  const Interval interval = layout_.span();
  return {interval.least, interval.greatest - interval.least + 1};
}

bool Array::may_overlap(const Array& other) const {
  const auto bytes_of = [](const Array& array) {
    const auto size = static_cast<std::int64_t>(element_size(array.type()));
    const storage::Range span = array.span();
    const std::byte* start = array.storage().data + span.offset * size;
    return std::pair(start, start + span.count * size);
  };
  const auto [start, end] = bytes_of(*this);
  const auto [other_start, other_end] = bytes_of(other);
  return std::max(start, other_start) < std::min(end, other_end);
}

}  // namespace thc::array
