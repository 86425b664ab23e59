#pragma once

#include <cstdint>
#include <string_view>

#include "array/kernels/value.hpp"

namespace thc::array::routines::on_device {

inline constexpr int group_threads = 256;
using kernel::warp_threads;
inline constexpr int group_warps = group_threads / warp_threads;

// The value that an element of `type` would hold, in the kind that a read of it gives.
Value as_element(Value value, ElementType type);

// An array that a kernel is given, as one run of elements.
class Buffer {
 public:
  Buffer() = default;
  Buffer(Writer& writer, kernel::Node field) : writer_(&writer), field_(field) {}

  kernel::Node field() const { return field_; }
  Value operator[](Value index) const { return (*writer_)(writer_->read(field_, {index.node()})); }
  // Reads nothing unless `inside` is true.
  Value read_or(Value index, Value inside, Value otherwise) const;
  void set(Value index, Value value) const { writer_->write(field_, value.node(), {index.node()}); }

 private:
  Writer* writer_ = nullptr;
  kernel::Node field_ = kernel::no_node;
};

// Writes a kernel that `launch` runs as a row of groups, each of group_threads threads.
class GroupWriter : public Writer {
 public:
  GroupWriter(std::string_view name, bool unrolls);

  // These three are declared in the order in which `launch` is given them.
  Buffer input(ElementType type);
  Buffer output(ElementType type) { return {*this, Builder::output({.stored = type})}; }
  Value argument(Kind kind = Kind::int64);
  kernel::Program finish();

  // Places within the group are ints, and those within the launch are longs.
  Value thread() const { return thread_; }
  Value lane() const { return thread_ & (warp_threads - 1); }
  Value warp() const { return thread_ >> 5; }
  Value group() const { return group_; }
  Value position() const { return group_ * group_threads + thread_; }

  Value private_array(Kind kind, int size);
  // A local array for `add_atomically`, of uints.
  Value counters(int size);
  // Gives the old value.
  Value add_atomically(Value counter, Value amount);
  void synchronize() { barrier(kernel::Space::local); }

  // Calls body(i) for the ints below `count`. A GPU gets a copy for each, which keeps private
  // arrays in registers. Other devices get a loop, since they are slow to compile each barrier.
  void each(int count, const auto& body) {
    if (!unrolls_ && count > 1) return count_up(number(Kind::int32, 0), count, 1, body);
    for (int i = 0; i < count; ++i) body(number(Kind::int32, i));
  }

  // Likewise, for those with first + i * step < limit. A GPU tests only the last, if that is one.
  void each_below(int count, Value first, int step, Value limit, const auto& body) {
    const Value room = let(limit - first);
    const auto test_each = [&] {
      each(count, [&](Value i) { when(i * step < room, [&] { body(i); }); });
    };
    if (!unrolls_) return test_each();
    when(room > (count - 1) * step, [&] { each(count, body); });
    otherwise(test_each);
  }

  // The whole group must reach each of the rest.
  Value from_lane(Value value, Value lane) { return (*this)(shuffle(value.node(), lane.node())); }
  Value lanes_where(Value condition) { return (*this)(ballot(condition.node())); }
  // The number of bits in `lanes` that stand for threads before this one, as a uint.
  Value count_before(Value lanes);
  // Inclusive sums within teams of neighbouring lanes. `member` is the thread's place in its team.
  Value team_sums(Value value, Value member);
  // The sum of a uint over the threads before this one. The group must synchronize before it runs
  // the same call again.
  Value sum_before(Value value);

 private:
  bool unrolls_;
  ElementType input_type_ = ElementType::uint8;
  Value thread_;
  Value group_;
};

}  // namespace thc::array::routines::on_device
