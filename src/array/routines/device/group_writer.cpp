#include "array/routines/device/group_writer.hpp"

#include <bit>

namespace thc::array::routines::on_device {

Value as_element(Value value, ElementType type) {
  if (type == ElementType::boolean) return unequal(value, 0).to(Kind::uint8);
  if (type != ElementType::bfloat16) return value.to(type);
  return {value.builder(), value.builder().round_to_bfloat16(value.node())};
}

Value Buffer::read_or(Value index, Value inside, Value otherwise) const {
  const Value result = writer_->let(otherwise);
  writer_->when(inside, [&] { result.set((*this)[index].to(result.kind())); });
  return result;
}

GroupWriter::GroupWriter(std::string_view name, bool unrolls) : Writer(name), unrolls_(unrolls) {
  promise_no_overlap();
  local_threads(1, group_threads);
  // The mask changes nothing, but tells the compiler how small the number is.
  thread_ = (*this)(index(kernel::Index::local_position)) & (group_threads - 1);
  group_ = (*this)(index(kernel::Index::group, kernel::column_axis, Kind::int64));
}

Buffer GroupWriter::input(ElementType type) {
  input_type_ = type;
  return {*this, Builder::input({.stored = type})};
}

Value GroupWriter::argument(Kind kind) { return (*this)(parameter(kernel::long_type)).to(kind); }

kernel::Program GroupWriter::finish() {
  // Only a field can give the size of the work. This one has no rows, and a column for each thread.
  const kernel::Node threads = Builder::input({.stored = input_type_, .axes = 2});
  global_threads({field_extent(threads, kernel::column_axis, Kind::int64)});
  return Builder::finish();
}

Value GroupWriter::private_array(Kind kind, int size) {
  return (*this)(variable({kind, 1}, {integer(Kind::int32, size)}));
}

Value GroupWriter::counters(int size) {
  return (*this)(variable({Kind::uint32, 1}, {integer(Kind::int32, size)},
                          {.is_local = true, .is_volatile = true}));
}

Value GroupWriter::add_atomically(Value counter, Value amount) {
  return (*this)(apply("atomic_add", {pointer(counter.node()), amount.node()}));
}

Value GroupWriter::count_before(Value lanes) {
  return call("popcount", lanes & ((number(Kind::uint32, 1) << lane()) - 1));
}

Value GroupWriter::team_sums(Value value, Value member) {
  const Value sum = let(value);
  each(std::countr_zero(unsigned{warp_threads}), [&](Value level) {
    const Value distance = number(Kind::int32, 1) << level;
    const Value earlier = from_lane(sum, lane() - distance);
    sum.set(where(member >= distance, earlier + sum, sum));
  });
  return sum;
}

Value GroupWriter::sum_before(Value value) {
  const Value totals = local_array(Kind::uint32, group_warps);
  const Value sum = team_sums(value, lane());
  when(equal(lane(), warp_threads - 1), [&] { totals[warp()].set(sum); });
  synchronize();
  each(group_warps - 1, [&](Value i) { sum.set(sum + where(i < warp(), totals[i], 0)); });
  return sum - value;
}

}  // namespace thc::array::routines::on_device
