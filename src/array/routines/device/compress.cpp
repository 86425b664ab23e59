// Each warp counts the true elements in a piece of the mask. The sums of those counts then say
// where each warp's elements go.
#include <optional>

#include "array/routines/device/launch.hpp"
#include "array/routines/device/routines.hpp"
#include "array/routines/order.hpp"

namespace thc::array::routines::on_device {
namespace {

constexpr int mask_items = 16;
constexpr int mask_piece = mask_items * warp_threads;

// The part of a mask that one thread reads: element i is `first + i * warp_threads`.
struct MaskItems {
  MaskItems(GroupWriter& w, Buffer mask, Value size)
      : piece(w.position() >> 5),
        first(piece * mask_piece + w.lane()),
        flags(w.private_array(Kind::uint32, mask_items)) {
    const Value left = call("clamp", size - first, 0, mask_piece).to(Kind::int32);
    w.each(mask_items, [&](Value i) {
      flags[i].set(mask.read_or(place(i), i * warp_threads < left, w.number(Kind::uint32, 0)));
    });
  }
  Value place(Value i) const { return first + i * warp_threads; }

  Value piece;
  Value first;
  Value flags;
};

struct CountMask {
  static constexpr const char* name = "count_mask";
  bool operator==(const CountMask&) const = default;

  static void write(GroupWriter& w) {
    const Buffer mask = w.input(ElementType::boolean);
    const Buffer counts = w.output(Kind::uint32);
    const MaskItems items(w, mask, w.argument());
    const Value own = w.let(w.number(Kind::uint32, 0));
    w.each(mask_items, [&](Value i) { own.set(own + items.flags[i]); });
    const Value count = w.team_sums(own, w.lane());
    w.when(equal(w.lane(), warp_threads - 1), [&] { counts.set(items.piece, count); });
  }
};

struct Compress {
  static constexpr const char* name = "compress";
  std::optional<Kind> bits;  // Of the values, if there are any.
  bool operator==(const Compress&) const = default;

  void write(GroupWriter& w) const {
    const Kind kind = bits.value_or(Kind::int64);
    const Buffer mask = w.input(ElementType::boolean);
    const Buffer ends = w.input(Kind::int64);
    const Buffer values = bits ? w.input(kind) : Buffer();
    const Buffer chosen = w.output(kind);
    const MaskItems items(w, mask, w.argument());
    const Value next = ends.read_or(items.piece - 1, items.piece > 0, items.piece.like(0));
    const Value held = w.private_array(kind, mask_items);
    w.each(mask_items, [&](Value i) {
      held[i].set(bits ? values.read_or(items.place(i), items.flags[i], w.number(kind, 0))
                       : items.place(i));
    });
    w.each(mask_items, [&](Value i) {
      const Value lanes = w.lanes_where(items.flags[i]);
      w.when(items.flags[i], [&] { chosen.set(next + w.count_before(lanes), held[i]); });
      next.set(next + call("popcount", lanes));
    });
  }
};

}  // namespace

Array compress(const Array& mask, const Array* values, Stream& stream) {
  const std::int64_t groups = pieces_of(mask.size(), group_warps * mask_piece);
  const Array counts = Array::allocate(Kind::uint32, {1, groups * group_warps}, stream);
  launch(CountMask{}, {groups, {&mask}, {&counts}, {mask.size()}}, stream);
  const Array ends = sum_counts(counts, Kind::int64, stream);
  std::int64_t count = 0;
  storage::get(ends.storage(), ends.size() - 1, &count, &stream);

  Array chosen = Array::allocate(values != nullptr ? values->type() : Kind::int64, {count}, stream);
  if (count == 0) return chosen;
  if (values == nullptr) {
    launch(Compress{}, {groups, {&mask, &ends}, {&chosen}, {mask.size()}}, stream);
  } else {
    const Array from = bits_of(*values);
    const Array to = bits_of(chosen);
    launch(Compress{to.type()}, {groups, {&mask, &ends, &from}, {&to}, {mask.size()}}, stream);
  }
  return chosen;
}

}  // namespace thc::array::routines::on_device
