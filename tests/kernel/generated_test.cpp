// What the builder offers only to the library's own kernels.
#include <numeric>

#include "backend/registry.hpp"
#include "kernel/builder/builder.hpp"
#include "kernel/emit/emit.hpp"
#include "kernel/run/kernel.hpp"
#include "storage/access.hpp"
#include "storage/create.hpp"
#include "support/catch.hpp"

namespace thc::kernel {
namespace {

// Each thread copies `width` scalars, by way of floats.
Program wide_copy(ElementType from, ElementType to, int width) {
  Builder b;
  b.trust_indices();
  b.promise_no_overlap();
  const Node in = b.input({.stored = from}), out = b.output({.stored = to});
  b.global_threads({b.integer(Kind::int32, 64 / width)});
  const Node first =
      b.apply("*", {b.convert({Kind::uint32}, b.index(Index::position)), b.untyped_integer(width)});
  const Node reals = b.convert({Kind::float32, width}, b.read_lanes(in, first, width));
  b.write_lanes(out, first, b.convert({b.describe(out).type.kind, width}, reals));
  return b.finish();
}

}  // namespace

TEST_CASE("Consecutive lanes of any field move in one access", "[kernel]") {
  struct Case {
    ElementType from, to;
    int width;
  };
  const Case each = GENERATE(Case{Kind::int8, Kind::int8, 16}, Case{Kind::int8, Kind::float64, 2},
                             Case{Kind::float16, ElementType::bfloat16, 8},
                             Case{ElementType::bfloat16, Kind::float16, 4});
  std::vector<float> numbers(64), copied(64);
  std::iota(numbers.begin(), numbers.end(), -30.0F);
  Stream& stream = Device::get(backend::default_kind(), 0).default_stream();
  const std::int64_t size = std::ssize(numbers);
  Storage& in = storage::new_pooled(each.from, size, stream);
  Storage& out = storage::new_pooled(each.to, size, stream);
  storage::write(in, {0, size}, numbers.data(), Kind::float32, Conversion::saturate, nullptr);
  const FieldArgument input{&in, 0, &size, 1}, output{&out, 0, &size, 1};
  Kernel(wide_copy(each.from, each.to, each.width)).launch({{&input, 1}, {&output, 1}, {}});
  storage::read(out, {0, size}, copied.data(), Kind::float32, Conversion::saturate, nullptr);
  CHECK(copied == numbers);
  storage::release(&in);
  storage::release(&out);
}

TEST_CASE("A kernel with trusted indices tests none, and takes no extents", "[kernel]") {
  Builder b;
  b.trust_indices();
  const Node in = b.input({.stored = Kind::int32}), out = b.output({.stored = Kind::int32});
  b.global_threads({b.integer(Kind::int32, 8)});
  const Node index = b.read(in, {b.index(Index::position)});
  const Node table = b.variable(int_type, {b.integer(Kind::int32, 4)});
  b.assign(b.element(table, {index}), "=", index);
  b.write(out, b.element(table, {index}), {index});
  const Program program = b.finish();
  const std::string source = kernel_source(program, program.variants[0], Dialect::cuda);
  for (const char* absent : {"inside", "fault", "in0_columns", "out0_columns", "restrict", "{0}"}) {
    CHECK_THAT(source, !Catch::Contains(absent));
  }
}

}  // namespace thc::kernel
