// Launch checks, variants, and what the host reports.
#include <thread>

#include "kernel/fields.hpp"
#include "support/child_process.hpp"
#include "support/sanitizers.hpp"

using namespace libthc;
using namespace thc::test;

namespace {

const FieldType float_line{THC_FLOAT32, 1};

// "" if it succeeds.
std::string launch_error(const Kernel& kernel, const Arguments& arguments, int variant = -1) {
  try {
    variant < 0 ? kernel.launch(arguments) : kernel.launch_variant(variant, arguments);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

#define CHECK_REFUSED(part, ...)                           \
  do {                                                     \
    const std::string refusal = launch_error(__VA_ARGS__); \
    INFO(refusal);                                         \
    CHECK(refusal.find(part) != std::string::npos);        \
  } while (false)

// `body` makes the output from the input.
template <class Body>
Kernel mapping(const FieldType& type, const Body& body) {
  Builder b;
  const Field in = b.input(type);
  b.output(type).write(body(b, in));
  return b.finish();
}

Kernel doubling(const FieldType& type = float_line) {
  return mapping(type, [](Builder&, const Field& in) { return in.read() * 2; });
}

// Each adds to the output, so a timing run that reached the real one would show.
Kernel slow_huge_and_fast() {
  Builder b;
  const Field single = b.input({THC_INT32, 1});
  const Field twice = b.input({THC_INT32, 1});
  const Value rounds = b.parameter(THC_INT32);
  const Field out = b.output({THC_INT32, 1});
  b.variant("slow");
  const Place noise = b.variable_from(single.read());
  b.for_range(0, rounds, [&](const Value& i) { noise = (noise ^ (noise >> 3)) * 31 + i; });
  b.if_(noise == 12345, [&] { out.write(0); });
  b.call("atomic_add", {out.at().pointer(), single.read() * 2});
  b.variant("huge");
  b.local_threads(256, 256);
  out.write(0);
  b.variant("fast");
  b.global_threads({out}, 2);
  b.if_(b.tensor_element() == 1, [&] { b.call("atomic_add", {out.at().pointer(), twice.read()}); });
  return b.finish();
}

}  // namespace

TEST_CASE("variants", "[kernel]") {
  SKIP_UNLESS(!under_tsan(), slow_under_tsan);
  constexpr std::int64_t count = 1001;
  const std::vector<int> singles = small_numbers<int>(count);
  const auto times = [&](int factor, int base) {
    return tabulate<int>(count, [&](std::size_t i) { return base + factor * singles[i]; });
  };
  const Ints single({count}, singles);
  const Ints twice({count}, times(2, 0));
  const Ints out({count}, times(0, 5));
  const Arguments arguments{{single, twice}, {out}, {40000}};
  const Kernel kernel = slow_huge_and_fast();

  const std::int64_t live = memory_of().live_bytes;
  CHECK(kernel.choose_variant(arguments) == 2);
  CHECK(kernel.choose_variant(arguments, THC_KERNEL_RETIME) == 2);
  CHECK(memory_of().live_bytes == live);
  CHECK_HOLDS(out, times(0, 5));

  kernel.launch(arguments);
  CHECK_HOLDS(out, times(2, 5));
  kernel.launch_variant(0, arguments);
  kernel.launch_variant(2, arguments);
  CHECK_HOLDS(out, times(6, 5));
  CHECK_REFUSED("cannot run variant 1", kernel, arguments, 1);
  CHECK_REFUSED("has 3", kernel, arguments, 3);

  // Timing takes scratch memory, so the peak shows whether it happened.
  const auto is_timed = [&](const Kernel& which, const Arguments& with, thc_kernel_flags flags) {
    ok(thc_memory_reset_peaks(get_device()));
    which.choose_variant(with, flags);
    return memory_of().peak_live_bytes > live;
  };
  CHECK_FALSE(is_timed(kernel, arguments, 0));
  CHECK_FALSE(is_timed(slow_huge_and_fast(), arguments, 0));
  CHECK(is_timed(kernel, arguments, THC_KERNEL_RETIME));
  Arguments shorter = arguments;
  for (Grid& grid : shorter.inputs) grid.shape[0] = 700;
  shorter.outputs[0].shape[0] = 700;
  CHECK(is_timed(kernel, shorter, 0));
}

TEST_CASE("a launch refuses arguments that do not fit, and changes nothing", "[kernel]") {
  const OwnedStorage in = storage_of(THC_FLOAT32, std::vector<float>(12, 1));
  const OwnedStorage out = storage_of(THC_FLOAT32, std::vector<float>(12, 7));
  const OwnedStorage ints = new_storage(THC_INT32, 12);
  const Kernel kernel = doubling();
  CHECK_REFUSED("0 inputs", kernel, {{}, {{out, {12}}}});
  CHECK_REFUSED("parameter", kernel, {{{in, {12}}}, {{out, {12}}}, {1}});
  CHECK_REFUSED("input 0: the storage's type is int32", kernel, {{{ints, {12}}}, {{out, {12}}}});
  CHECK_REFUSED("output 0", kernel, {{{in, {12}}}, {{out, {12}, 1}}});
  CHECK_REFUSED("-1 columns", kernel, {{{in, {-1}}}, {{out, {12}}}});
  CHECK_REFUSED("rank is 2", kernel, {{{in, {3, 4}}}, {{out, {12}}}});
  CHECK_REFUSED("fixed at 5", doubling(float_line.fixed(5)), {{{in, {5}}}, {{out, {6}}}});
  CHECK_REFUSED("2^63", doubling({THC_FLOAT32, 2}),
                {{{in, {1L << 40, 1L << 40}}}, {{out, {3, 4}}}});
  CHECK_REFUSED("overlaps input 0", kernel, {{{out, {6}}}, {{out, {6}, 5}}});
  const Kernel shift = mapping(
      float_line, [](Builder& b, const Field& from) { return from.read({b.column() + 1}); });
  CHECK_REFUSED("own point", shift, {{{out, {12}}}, {{out, {12}}}});
  if (info_of(get_device()).backend != THC_BACKEND_HOST) {
    const OwnedStorage elsewhere = new_storage(THC_FLOAT32, 12, get_device(0, THC_BACKEND_HOST));
    CHECK_REFUSED("is on host:0", kernel, {{{elsewhere, {12}}}, {{out, {12}}}});
  }
  kernel.launch({{{in, {0}}}, {{out, {0}}}});
  CHECK(contents<float>(out) == std::vector<float>(12, 7));
}

TEST_CASE("a field that is used at the thread's own point must fit the work", "[kernel]") {
  const Floats six = Floats::blank({6}), three({3}, {1, 2, 3});
  CHECK_REFUSED("input 0 has the shape [3], but the work has [6]", doubling(), {{three}, {six}});
  CHECK_REFUSED("global_threads", doubling(), {{six}, {three}});

  const auto over_rows = [](int axes, bool is_guarded) {
    Builder b;
    const Field in = b.input({THC_FLOAT32, axes}), out = b.output({THC_FLOAT32, axes});
    b.global_threads({4, 3});
    const auto add_one = [&] { out.write(in.read() + 1); };
    is_guarded ? void(b.if_(b.row() == 0, add_one)) : add_one();
    return b.finish();
  };
  const Floats row({1, 3}, {1, 2, 3}), other = Floats::blank({3});
  CHECK_REFUSED("output 0 has the shape [1, 3], but the work has [4, 3]", over_rows(2, false),
                {{row}, {row}});
  CHECK_REFUSED("Several threads would write", over_rows(1, false), {{three}, {other}});
  CHECK_REFUSED("Several threads would write", over_rows(1, true), {{three}, {three}});
  CHECK_HOLDS(three, {1, 2, 3});
  over_rows(1, true).launch({{three}, {other}});
  CHECK_HOLDS(other, {2, 3, 4});
}

TEST_CASE("a launch is refused if numbering its points would overflow an int", "[kernel]") {
  Builder b;
  const Field out = b.output({THC_INT32, 1});
  b.global_threads({65536, 65536});
  out.write(1, {b.row() * b.columns() + b.column()});
  CHECK_REFUSED("the work has 4294967296 points", b.finish(), {{}, {Ints::blank({3})}});
}

TEST_CASE("a kernel may have 64 fields and 256 parameters, where the device takes them",
          "[kernel]") {
  const auto [inputs, parameters] = GENERATE(std::pair(63, 0), std::pair(0, 256));
  Builder b;
  const Floats one({}, {1}), out = Floats::blank({});
  Arguments arguments{std::vector<Grid>(inputs, one), {out}};
  for (int i = 0; i < parameters; ++i) arguments.parameters.add(std::int16_t{1});
  Value total = b.literal(0.0F);
  for (int i = 0; i < inputs; ++i) total = total + b.input({THC_FLOAT32, 0}).read();
  for (int i = 0; i < parameters; ++i) total = total + b.parameter(THC_INT16);
  b.output({THC_FLOAT32, 0}).write(total);
  const std::string refusal = launch_error(b.finish(), arguments);
  SKIP_UNLESS(refusal.find("fields and parameters take") == std::string::npos, "it takes less");
  CHECK(refusal == "");
  CHECK_HOLDS(out, {static_cast<float>(inputs + parameters)});
}

TEST_CASE("a field's shape may include its points', and may be its own input", "[kernel]") {
  const OwnedStorage values = storage_of(THC_FLOAT32, std::vector<float>(12, 1));
  const FieldType triples{THC_FLOAT32, 1, {3}};
  doubling(triples).launch({{{values, {3, 4}}}, {{values, {4}}}});
  const Kernel interleaved = doubling(triples.interleaved());
  interleaved.launch({{{values, {4, 3}}}, {{values, {4, 3}}}});
  CHECK_REFUSED("shape[1] is 4", interleaved, {{{values, {3, 4}}}, {{values, {4}}}});
  CHECK(contents<float>(values) == std::vector<float>(12, 4));
}

TEST_CASE("threads and streams share a kernel, and its launches on a storage keep order",
          "[kernel]") {
  const Kernel kernel = doubling();
  std::vector<std::vector<float>> results(6);
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (std::vector<float>& result : results) {
    threads.emplace_back([&kernel, &result] {
      const OwnedStorage values = storage_of(THC_FLOAT32, std::vector<float>(30000, 1));
      const OwnedStream streams[] = {new_stream(), new_stream()};
      for (int i = 0; i < 10; ++i) {
        kernel.launch({{{values, {30000}}}, {{values, {30000}}}, {}, streams[i % 2]});
      }
      result = contents<float>(values);
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const auto& result : results) CHECK((result == std::vector<float>(30000, 1024)));
}

TEST_CASE("the host runs a kernel in a forked child", "[kernel]") {
  const Kernel kernel = doubling();
  const OwnedStorage values =
      storage_of(THC_FLOAT32, std::vector<float>(99999, 1), get_device(0, THC_BACKEND_HOST));
  const Arguments arguments{{{values, {99999}}}, {{values, {99999}}}};
  kernel.launch(arguments);
  CHECK_CHILD(run_forked([&] {
    kernel.launch(arguments);
    return contents<float>(values) == std::vector<float>(99999, 4);
  }));
}

TEST_CASE("the host reports overruns and divergent barriers, of active threads only", "[kernel]") {
  const OwnedStorage values =
      storage_of(THC_FLOAT32, std::vector<float>(300, 1), get_device(0, THC_BACKEND_HOST));
  const auto over = [&](std::int64_t count) {
    return Arguments{{{values, {count}}}, {{values, {count}}}};
  };
  const auto table = [](Builder& b) {
    return b.constant_array(THC_FLOAT32, {3}, std::vector<float>{1, 2, 3});
  };
  const Kernel lookup =
      mapping(float_line, [&](Builder& b, const Field&) { return table(b)(b.column()); });
  CHECK(launch_error(lookup, over(3)).empty());
  CHECK_REFUSED("index 3 is not in [0, 3), in the thread at layer 0, row 0, column 3", lookup,
                over(4));
  const Kernel guarded = mapping(float_line, [&](Builder& b, const Field&) {
    return b.column() < 3 && table(b)(b.column()) > 1;
  });
  CHECK(launch_error(guarded, over(300)).empty());

  const Kernel divergent = mapping(float_line, [](Builder& b, const Field& in) {
    b.if_(b.column() < 260, [&] { b.sync_local(); });
    return in.read();
  });
  CHECK(launch_error(divergent, over(256)).empty());
  CHECK_REFUSED("only 4 of a group's 256 threads reached a barrier", divergent, over(300));
}

TEST_CASE("a field of more than 2^31 points works with long indices", "[kernel][large]") {
  constexpr std::int64_t count = (std::int64_t{1} << 31) + 1000;
  const auto numbering = [](thc_element_type kind) {
    Builder b;
    const Value column = b.index(THC_INDEX_POSITION, THC_AXIS_COLUMN, kind);
    b.output({THC_UINT8, 1}).write(column + (column >> 30));
    return b.finish();
  };
  const OwnedStorage bytes = new_storage(THC_UINT8, count);
  CHECK_REFUSED("long indices", numbering(THC_INT32), {{}, {{bytes, {count}}}});
  numbering(THC_INT64).launch({{}, {{bytes, {count}}}});
  for (const std::int64_t at : {std::int64_t{5}, count - 1001, count - 1000, count - 1}) {
    std::uint8_t byte = 0;
    ok(thc_storage_read(bytes, at, 1, &byte, nullptr));
    CHECK(byte == static_cast<std::uint8_t>(at + (at >> 30)));
  }
}
