#include "array/routines/device/sorting.hpp"

#include "array/routines/device/routines.hpp"

namespace thc::array::routines::on_device {
namespace {

struct Search {
  static constexpr const char* name = "searchsorted";
  ElementType type;
  bool operator==(const Search&) const = default;

  void write(GroupWriter& w) const {
    const Buffer sorted = w.input(bits_kind(type));
    const Buffer values = w.input(bits_kind(type));
    const Buffer indices = w.output(Kind::int64);
    const Value length = w.argument();
    const Value count = w.argument();
    const Value right = w.argument(Kind::int32);
    w.when(w.position() < count, [&] {
      const Value wanted = key_of(values[w.position()], type);
      const Value low = w.let(length.like(0));
      const Value high = w.let(length);
      const auto halve = [&] {
        const Value middle = (low + high) >> 1;
        const Value key = key_of(sorted[middle], type);
        w.when((key < wanted) | (right & equal(key, wanted)), [&] { low.set(middle + 1); });
        w.otherwise([&] { high.set(middle); });
      };
      w.loop_while([&] { return low < high; }, halve);
      indices.set(w.position(), low);
    });
  }
};

}  // namespace

Value key_of(Value bits, ElementType type) {
  const Encoding encoding(type);
  const Value word = bits.to(key_kind(type));
  if (encoding.limit == encoding.ones) return word ^ encoding.bias;
  const Value magnitude = word & (encoding.ones - encoding.sign);
  const Value key =
      where(word >= encoding.sign, word.like(encoding.bias) - magnitude, word | encoding.bias);
  return where(magnitude <= encoding.limit, key, encoding.ones);
}

void sort(const Array& values, bool descending, const Array& sorted, Stream& stream) {
  sort_rows({values, descending}, false, bits_of(sorted), stream);
}

void argsort(const Array& values, bool descending, const Array& indices, Stream& stream) {
  sort_rows({values, descending}, true, indices, stream);
}

void searchsorted(const Array& sorted, const Array& values, bool right, const Array& indices,
                  Stream& stream) {
  const Array haystack = bits_of(sorted);
  const Array needles = bits_of(values);
  launch(Search{values.type()},
         {pieces_of(values.size(), group_threads),
          {&haystack, &needles},
          {&indices},
          {sorted.size(), values.size(), right ? 1 : 0}},
         stream);
}

}  // namespace thc::array::routines::on_device
