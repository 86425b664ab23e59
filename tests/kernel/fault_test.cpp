// Bad indices, and arrays that are unwritten or large.
#include <functional>
#include <future>

#include "kernel/fields.hpp"

using namespace libthc;
using namespace thc::test;

namespace {

using Numbers = std::vector<std::int32_t>;
const FieldType int_line{THC_INT32, 1};

enum class Table { constant, local, thread };

// out = {10, 20, 30}[in]
Kernel lookup(Table where = Table::constant) {
  Builder b("lookup");
  const Field in = b.input(int_line);
  const Field out = b.output(int_line);
  if (where == Table::constant) {
    out.write(b.constant_array(THC_INT32, {3}, Numbers{10, 20, 30})(in.read()));
    return b.finish();
  }
  const Array table = b.array(THC_INT32, {3}, where == Table::local ? THC_VARIABLE_LOCAL : 0);
  for (int i = 0; i < 3; ++i) table(i) = 10 * (i + 1);
  b.sync_local();
  table(in.read()) = 10 * (in.read() + 1);
  b.sync_local();
  out.write(table(in.read()));
  return b.finish();
}

const Kernel& increment() {
  static const Kernel kernel = [] {
    Builder b;
    const Field in = b.input(int_line);
    b.output(int_line).write(in.read() + 1);
    return b.finish();
  }();
  return kernel;
}

void launch(const Kernel& kernel, thc_storage* in, thc_storage* out, thc_stream* stream = nullptr) {
  const std::int64_t size = info_of(out).size;
  Arguments arguments{{{in, {size}}}, {{out, {size}}}};
  arguments.stream = stream;
  kernel.launch(arguments);
}

OwnedStorage ints(const Numbers& values) { return storage_of(THC_INT32, values); }

// "" if nothing is thrown.
template <class Calls>
std::string failure_of(const Calls& calls) {
  try {
    calls();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "";
}

bool fails_later() { return info_of(get_device()).backend != THC_BACKEND_HOST; }

}  // namespace

#define CHECK_BAD_INDEX(index, ...)                                                             \
  CHECK_THAT(failure_of([&] { __VA_ARGS__; }), Catch::Contains("index " index " is not in [0, " \
                                                               "3)"))

TEST_CASE("a bad index is an error by the next read, and the device still works",
          "[kernel][fault]") {
  for (const Table where : {Table::constant, Table::local, Table::thread}) {
    const Kernel kernel = lookup(where);
    const OwnedStorage out = ints({0, 0, 0});
    CHECK_BAD_INDEX("1000000000", launch(kernel, ints({0, 1000000000, 2}), out),
                    contents<int>(out));
    CHECK_BAD_INDEX("-1", launch(kernel, ints({-1, 1, 2}), out), contents<int>(out));
    ok(thc_device_synchronize(get_device()));
    launch(kernel, ints({2, 1, 0}), out);
    CHECK(contents<int>(out) == Numbers{30, 20, 10});
  }
}

TEST_CASE("a bad index is an error by the next wait of any kind, once", "[kernel][fault]") {
  const Kernel kernel = lookup();
  const OwnedStream stream = new_stream();
  const OwnedStorage out = ints({0});
  const std::vector<std::function<thc_error*()>> waits{
      [&] { return thc_stream_synchronize(stream); },
      [&] { return thc_event_synchronize(record_event(stream)); },
      [&] { return thc_device_synchronize(get_device()); }};
  for (const auto& wait : waits) {
    CHECK_BAD_INDEX("3", launch(kernel, ints({3}), out, stream), ok(wait()));
    ok(wait());
    launch(kernel, ints({1}), out, stream);
    CHECK(contents<int>(out) == Numbers{20});
  }
}

TEST_CASE("a bad index is an error in all that is computed from it", "[kernel][fault]") {
  const Kernel kernel = lookup();
  const OwnedStream other = new_stream();
  const OwnedStorage next = ints({0, 0});
  const OwnedStorage copy = new_storage(THC_INT64, 4);
  const OwnedStorage on_host = new_storage(THC_INT64, 2, get_device(0, THC_BACKEND_HOST));
  const OwnedStorage view = new_view(copy, 2, 2);
  std::int64_t value = 0;
  const std::int64_t first = 0;
  const std::vector<std::function<thc_error*()>> reads{
      [&] { return thc_storage_read(copy, 3, 1, &value, nullptr); },
      [&] { return thc_storage_gather(view, &first, 1, &value, other); },
      [&] { return thc_storage_copy(on_host, 0, view, 0, 2, THC_CONVERSION_SATURATE, nullptr); },
      [&] { return thc_storage_reduce(view, 0, 2, THC_REDUCTION_SUM, THC_INT64, &value, other); }};
  for (const auto& read : reads) {
    CHECK_BAD_INDEX("7", {
      OwnedStorage out = ints({0, 0});
      launch(kernel, ints({0, 7}), out);
      launch(increment(), out, next, other);
      out.reset();
      ok(thc_storage_copy(view, 0, next, 0, 2, THC_CONVERSION_SATURATE, nullptr));
      ok(read());
    });
  }
}

TEST_CASE("other threads' reads and waits do not swallow a bad index", "[kernel][fault]") {
  SKIP_UNLESS(fails_later(), "on the host the launch itself fails");
  const Kernel kernel = lookup();
  const OwnedStorage both = ints({0, 0});
  const OwnedStorage mine = new_view(both, 0, 1);
  const OwnedStorage theirs = new_view(both, 1, 1);
  launch(kernel, ints({5}), mine);
  const auto stranger = [&] {
    launch(kernel, ints({1}), theirs);
    const Numbers read = contents<int>(theirs);
    return std::pair(read, Outcome(thc_device_synchronize(get_device())).code);
  };
  CHECK(std::async(std::launch::async, stranger).get() ==
        std::pair<Numbers, thc_error_code>({20}, THC_ERROR_OUT_OF_RANGE));
  launch(increment(), mine, mine);
  CHECK_BAD_INDEX("5", contents<int>(mine));
  CHECK(contents<int>(both)[1] == 20);
}

TEST_CASE("one bad launch among a thousand is pinned on its own result", "[kernel][fault]") {
  SKIP_UNLESS(fails_later(), "on the host the launch itself fails");
  const Kernel kernel = lookup();
  const OwnedStorage good = ints({2});
  const OwnedStorage bad = ints({4});
  std::vector<OwnedStorage> results;
  for (int i = 0; i < 1000; ++i) {
    launch(kernel, i == 10 ? bad : good, results.emplace_back(new_storage(THC_INT32, 1)));
  }
  int right = 0;
  for (int i = 0; i < 1000; ++i) right += i != 10 && contents<int>(results[i])[0] == 30 ? 1 : 0;
  CHECK(right == 999);
  CHECK_BAD_INDEX("4", contents<int>(results[10]));
}

TEST_CASE("the host names the first thread with a bad index, whenever it met it",
          "[kernel][fault]") {
  Builder b;
  const Field out = b.output(int_line);
  const Array table = b.constant_array(THC_INT32, {3}, Numbers{0, 0, 0});
  const Value early = table(b.column() / 50010 * 3) + 0;
  out.write(early);
  out.write(table(early + b.column() / 50005 * 4));
  const OwnedStorage values = new_storage(THC_INT32, 400000, get_device(0, THC_BACKEND_HOST));
  const Kernel kernel = b.finish();
  CHECK_THAT(failure_of([&] {
               kernel.launch({{}, {{values, {400000}}}});
             }),
             Catch::Contains("index 4 is not in [0, 3), in the thread at layer 0, row 0, "
                             "column 50005"));
}

TEST_CASE("arrays that were not written hold zeros, in every group and pass", "[kernel][fault]") {
  Builder b;
  const Field in = b.input(int_line);
  const Field out = b.output(int_line);
  const Array shared = b.array(THC_INT32, {256}, THC_VARIABLE_LOCAL);
  const Place total = b.variable_from(shared(b.local_column()) + 0);
  shared(b.local_column()) = 7;
  b.for_range(0, 3, [&](const Value& pass) {
    b.if_((b.column() + pass) % 3 != 0, [&] {
      const Array own = b.array(THC_INT32, {4});
      total += own(in.read() & 3);
      own(in.read() & 3) = 5;
    });
  });
  out.write(total);
  const OwnedStorage values = ints(tabulate<int>(20000, [](std::size_t i) { return i; }));
  launch(b.finish(), values, values);
  CHECK(difference(contents<int>(values), Numbers(20000, 0)) == "");
}

TEST_CASE("a private array of 4,096 floats works, or refuses a fixed group", "[kernel][fault]") {
  const auto reversing = [](bool fix_group) {
    Builder b;
    const Field in = b.input(int_line);
    const Field out = b.output(int_line);
    if (fix_group) b.local_threads(1, 1024);
    const Array own = b.array(THC_FLOAT32, {4096});
    b.for_range(0, 4096, [&](const Value& i) { own(i) = 4095 - i + b.column(); });
    out.write(own(in.read()));
    return b.finish();
  };
  const Numbers places = tabulate<int>(3000, [](std::size_t i) { return i; });
  for (const bool fix_group : {false, true}) {
    const OwnedStorage values = ints(places);
    const std::string failure = failure_of([&] { launch(reversing(fix_group), values, values); });
    if (fix_group && !failure.empty()) {
      CHECK_THAT(failure, Catch::Contains("group"));
    } else {
      CHECK(failure == "");
      CHECK(difference(contents<int>(values), Numbers(3000, 4095)) == "");
    }
  }
}
