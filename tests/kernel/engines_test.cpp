// The host's two engines: that they agree, and how it gets along with the system's compiler.
#include "kernel/engines.hpp"

#include <cmath>
#include <filesystem>
#include <random>

#include "kernel/fields.hpp"
#include "support/child_process.hpp"
#include "support/scratch_directory.hpp"

using namespace libthc;
using namespace thc::test;

namespace {

thc_device* host() { return get_device(0, THC_BACKEND_HOST); }

bool has_compiler() {
  const HostEngine engine("auto");
  return std::string(result_of<const char*>(thc_kernel_get_host_engine)).starts_with("native");
}

// Writes kernels whose control flow and indices take every way through the native engine: uniform
// or not, at borders, and with calls of the maths library under them.
class ControlAuthor {
 public:
  explicit ControlAuthor(unsigned seed) : random_(seed) {}

  Kernel write() {
    for (int i = 0; i < 2; ++i) reals_.push_back(b_.variable_from(in_.read()));
    for (int i = 0; i < 2; ++i) ints_.push_back(b_.variable_from(limit_ + i));
    statements(5, 3, false);
    out_.write(reals_[0] + reals_[1] + table_(whole(1) & 3) + (ints_[0] - ints_[1]));
    return b_.finish();
  }

 private:
  int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

  Value whole(int depth) {
    const int small = below(7) - 3;
    if (depth == 0) {
      const int choice = below(6);
      if (choice < 2) return b_.column() + small;
      if (choice < 4) return (choice == 2 ? b_.row() : limit_) + small;
      return choice == 4 || counters_.empty() ? ints_[below(2)] + 0 : counters_.back();
    }
    const Value left = whole(depth - 1);
    const Value right = whole(depth - 1);
    return call(std::array{"+", "+", "-", "min", "max", "%"}[below(6)], {left, right});
  }

  Value real(int depth) {
    if (depth == 0) {
      if (below(2) == 0) return reals_[below(2)] + 0;
      const Value row = below(3) == 0 ? whole(0) : b_.row() + (below(3) - 1);
      const Value column = whole(below(2));
      return in_.read({row, below(2) == 0 ? column : column.convert(THC_INT64)});
    }
    const Value left = real(depth - 1);
    if (below(3) == 0) return call(std::array{"sin", "tanh", "erf"}[below(3)], {left});
    const Value right = real(depth - 1);
    return call(std::array{"+", "-", "fmin", "atan2"}[below(4)], {left, right});
  }

  Value condition() { return below(4) == 0 ? real(0) > 0 : whole(below(2)) % 3 != 0; }

  void statements(int count, int depth, bool in_loop) {
    const auto body = [&] { statements(1 + below(2), depth - 1, in_loop); };
    for (; count > 0; --count) {
      const int choice = depth == 0 ? 2 + below(5) : below(7);
      if (choice == 0) {
        b_.if_(condition(), body).else_if([&] { return condition(); }, body).else_(body);
      } else if (choice == 1) {
        b_.for_range(0, (below(3) == 0 ? whole(0) : limit_) & 3, [&](const Value& counter) {
          counters_.push_back(counter);
          statements(3, depth - 1, true);
          counters_.pop_back();
        });
      } else if (choice == 2 && in_loop) {
        b_.if_(condition(), [&] { below(2) == 0 ? b_.break_() : b_.continue_(); });
      } else if (choice == 3) {
        // Now and then the index is bad.
        const Value index = below(12) == 0 ? whole(1) / 300 : whole(0) & 3;
        table_(index) = real(1);
      } else if (choice == 4) {
        const Value value = below(2) == 0 ? limit_ + 1 : whole(1);
        ints_[below(2)] = value;
      } else {
        const Value value = real(below(3));
        reals_[below(2)] = value;
      }
    }
  }

  std::mt19937 random_;
  Builder b_;
  Field in_ = b_.input({THC_FLOAT32, 2});
  Value limit_ = b_.parameter(THC_INT32);
  Field out_ = b_.output({THC_FLOAT32, 2});
  Array table_ = b_.array(THC_FLOAT32, {4});
  std::vector<Place> reals_;
  std::vector<Place> ints_;
  std::vector<Value> counters_;
};

// For each of some shapes, the error or else the bits of the result.
std::vector<std::pair<std::string, std::vector<std::uint32_t>>> outcomes(unsigned seed,
                                                                         const char* engine) {
  const HostEngine chosen(engine);
  const Kernel kernel = ControlAuthor(seed).write();
  std::vector<std::pair<std::string, std::vector<std::uint32_t>>> all;
  for (const Shape& shape : {Shape{1, 1}, Shape{9, 5}, Shape{3, 1301}}) {
    const auto wave = [](std::size_t i) { return std::sin(static_cast<double>(i * i)); };
    const OwnedStorage in =
        storage_of(THC_FLOAT32, tabulate<float>(points_in(shape), wave), host());
    const OwnedStorage out = new_storage(THC_FLOAT32, shape[0] * shape[1], host());
    try {
      kernel.launch({{{in, shape}}, {{out, shape}}, {3}});
      all.emplace_back("", contents<std::uint32_t>(out));
    } catch (const Error& error) {
      if (error.code() != THC_ERROR_OUT_OF_RANGE) throw;
      all.emplace_back(error.what(), std::vector<std::uint32_t>());
    }
  }
  return all;
}

void compare_engines(unsigned first_seed, unsigned count) {
  for (unsigned seed = first_seed; seed < first_seed + count; ++seed) {
    const auto interpreted = outcomes(seed, "interpreter");
    const auto compiled = outcomes(seed, "native");
    for (std::size_t shape = 0; shape < compiled.size(); ++shape) {
      CAPTURE(seed, shape);
      CHECK(compiled[shape].first == interpreted[shape].first);
      CHECK(difference(compiled[shape].second, interpreted[shape].second) == "");
    }
  }
}

constexpr const char* long_launcher = "a process whose one launch is worth compiling for";
constexpr const char* short_launcher = "a process with one small launch";

// Adds `passes` to each of `count` ints, in place, and says which engine there is.
void count_up(std::int64_t count, int passes) {
  Builder b;
  const Place total = b.variable_from(b.input({THC_INT32, 1}).read());
  const Value end = b.parameter(THC_INT32);
  b.for_range(0, end, [&](const Value& i) { total += 1 + i / end; });
  b.output({THC_INT32, 1}).write(total);
  const OwnedStorage values = storage_of(THC_INT32, std::vector<int>(count, 5), host());
  b.finish().launch({{{values, {count}}}, {{values, {count}}}, {passes}});
  CHECK(difference(contents<int>(values), std::vector<int>(count, 5 + passes)) == "");
}

// A cache, and a compiler that notes each of its runs and then does `action`.
class WatchedCompiler {
 public:
  explicit WatchedCompiler(const std::string& action)
      : path_(folder_.write("a compiler; $x", "#!/bin/sh\necho >>\"$0.runs\"\n" + action + '\n')) {
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
    folder_.write("a compiler; $x.runs", "");
  }

  ChildResult run(const char* test, const char* engine = "auto") const {
    return run_child_test(test, {{"THC_HOST_COMPILER", path_},
                                 {"THC_HOST_ENGINE", engine},
                                 {"XDG_CACHE_HOME", folder_.path()}});
  }
  std::size_t runs() const { return read_file(path_ + ".runs").size(); }
  std::ptrdiff_t cached_files() const {
    return std::distance(std::filesystem::directory_iterator(folder_.file("libthc/kernels")), {});
  }

 private:
  ScratchDirectory folder_;
  std::string path_;
};

}  // namespace

#define NEEDS_HOST_COMPILER()                                                           \
  SKIP_UNLESS(get_device() == host(), "it runs with the host as the default back end"); \
  SKIP_UNLESS(has_compiler(), "there is no C compiler")

TEST_CASE("both engines give the same bits and the same errors", "[kernel][engines]") {
  NEEDS_HOST_COMPILER();
  compare_engines(0, 12);
}

TEST_CASE("both engines agree on many more programs", "[kernel][engines][slow]") {
  NEEDS_HOST_COMPILER();
  compare_engines(12, 150);
}

TEST_CASE(long_launcher, "[.]") {
  // Each worker has many groups, and the interpreter would take about a second over them.
  count_up(std::int64_t{32768} * info_of(host()).compute_units, 20000);
}

TEST_CASE(short_launcher, "[.]") { count_up(100, 3); }

TEST_CASE("a long launch changes engine on the way, and a small one compiles nothing",
          "[kernel][engines]") {
  NEEDS_HOST_COMPILER();
  const WatchedCompiler compiler("exec cc \"$@\"");
  CHECK_CHILD(compiler.run(short_launcher));
  CHECK(compiler.runs() == 0);
  CHECK_CHILD(compiler.run(long_launcher));
  CHECK(compiler.runs() == 1);
  CHECK_CHILD(compiler.run(short_launcher, "native"));
  CHECK(compiler.runs() == 1);
  CHECK(compiler.cached_files() == 1);
}

TEST_CASE("the interpreter carries on if the compiler is broken", "[kernel][engines][slow]") {
  NEEDS_HOST_COMPILER();
  for (const char* action : {"echo no such option; exit 1", "exit 0"}) {
    const WatchedCompiler compiler(action);
    CHECK_CHILD(compiler.run(long_launcher));
    CHECK(compiler.runs() == 1);
    CHECK(compiler.cached_files() == 0);
  }
  const WatchedCompiler hanging("exec sleep 1000");
  CHECK_CHILD(hanging.run(long_launcher));
  CHECK(hanging.runs() == 1);
  CHECK_CHILD(hanging.run(long_launcher, "interpreter"));
  CHECK(hanging.runs() == 1);
  CHECK_CHILD(
      run_child_test(long_launcher, {{"THC_HOST_COMPILER", "absent"}, {"THC_HOST_ENGINE", ""}}));
}

TEST_CASE("native code that was asked for and cannot be had is an error", "[kernel][engines]") {
  NEEDS_HOST_COMPILER();
  const WatchedCompiler compiler("echo no such option; exit 1");
  CHECK(compiler.run(short_launcher, "native").printed("option"));
  CHECK(compiler.run(short_launcher, "quick").printed("THC_HOST_ENGINE"));
}
