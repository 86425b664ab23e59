// glibc's libmvec, where the system has it. Its results are within 4 units in the last place.

#include <algorithm>
#include <optional>
#include <tuple>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "base/shared_library.hpp"
#include "kernel/host/loops.hpp"
#include "kernel/host/vector_call.hpp"

namespace thc::kernel::host {

#ifdef __x86_64__
namespace {

// clang-format off
constexpr std::array vector_builtins{
    Builtin::acos, Builtin::acosh, Builtin::asin, Builtin::asinh, Builtin::atan, Builtin::atanh,
    Builtin::cbrt, Builtin::cos, Builtin::cosh, Builtin::erf, Builtin::erfc, Builtin::exp,
    Builtin::exp2, Builtin::exp10, Builtin::expm1, Builtin::log, Builtin::log2, Builtin::log10,
    Builtin::log1p, Builtin::sin, Builtin::sinh, Builtin::tan, Builtin::tanh, Builtin::atan2,
    Builtin::hypot, Builtin::pow};
// clang-format on

// The library's forms for floats miss exact results such as log10(1000), so doubles serve for them.
constexpr bool needs_doubles(Builtin builtin) {
  return builtin == Builtin::cbrt || builtin == Builtin::exp10 || builtin == Builtin::log10;
}

struct VectorLibrary {
  VectorLibrary() {
    std::optional<SharedLibrary> library;
    try {
      library = SharedLibrary({"libmvec.so.1"});
    } catch (const Error& error) {
      if (error.code() != ErrorCode::unavailable) throw;
      return;
    }
    char letter = 'b';
    if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")) {
      std::tie(apply, bytes, letter) = std::tuple(&call_avx512, 64, 'e');
    } else if (__builtin_cpu_supports("avx2")) {
      std::tie(apply, bytes, letter) = std::tuple(&call_avx2, 32, 'd');
    }
    for (std::size_t i = 0; i < vector_builtins.size(); ++i) {
      const BuiltinRow& row = row_of(vector_builtins[i]);
      const auto find = [&](std::size_t size, const char* suffix) {
        const char* arguments = row.arguments == 1 ? "v" : "vv";
        return library->find(
            text("_ZGV{}N{}{}_{}{}", letter, bytes / size, arguments, row.name, suffix).c_str());
      };
      on_floats[i] = find(sizeof(float), "f");
      on_doubles[i] = find(sizeof(double), "");
    }
  }

  VectorCall* apply = call_portable;
  std::size_t bytes = 16;
  std::array<void*, vector_builtins.size()> on_floats{};
  std::array<void*, vector_builtins.size()> on_doubles{};
};
constinit Lazy<VectorLibrary> vector_library;

// `Work` is the type that the function takes.
template <class T, class Work>
void run_vectors(void* function, std::byte* bytes, const Operand* in, std::size_t count) {
  const VectorLibrary& library = *vector_library.peek();
  T* out = reinterpret_cast<T*>(bytes);
  std::size_t first = 0;
  if (std::is_same_v<T, Work> && !in[0].is_uniform() && !in[1].is_uniform()) {
    first = count - count % block_threads;
    library.apply(function, out, in[0].values, in[1].values, first * sizeof(T));
  }
  const std::size_t width = library.bytes / sizeof(Work);
  for (; first < count; first += block_threads) {
    // The last element fills the spare lanes, so that they take no slow path of their own.
    const std::size_t length = std::min(block_threads, count - first);
    std::array<Work, block_threads> a;
    std::array<Work, block_threads> b;
    std::array<Work, block_threads> results;
    if (length < block_threads) {
      a.fill(*in[0].at<T>(count - 1));
      b.fill(*in[1].at<T>(count - 1));
    }
    const auto copy = [length](const auto* from, auto* to) {
      length == block_threads ? std::copy_n(from, block_threads, to)
                              : std::copy_n(from, length, to);
    };
    copy(in[0].at<T>(first), a.data());
    copy(in[1].at<T>(first), b.data());
    library.apply(function, results.data(), a.data(), b.data(),
                  ((length + width - 1) & ~(width - 1)) * sizeof(Work));
    copy(results.data(), out + first);
  }
}

template <class T, std::size_t Number>
void vector_loop(std::byte* out, const Operand* in, std::size_t count) {
  const VectorLibrary& library = *vector_library.peek();
  if constexpr (std::is_same_v<T, double> || needs_doubles(vector_builtins[Number])) {
    run_vectors<T, double>(library.on_doubles[Number], out, in, count);
  } else {
    run_vectors<T, float>(library.on_floats[Number], out, in, count);
  }
}

template <class T, std::size_t... Number>
ThreadLoop vector_loop_at(std::size_t number, std::index_sequence<Number...> /*all*/) {
  return std::array<ThreadLoop, sizeof...(Number)>{vector_loop<T, Number>...}[number];
}

}  // namespace

ThreadLoop vector_maths_loop(Builtin builtin, Kind kind) {
  const std::size_t number =
      std::find(vector_builtins.begin(), vector_builtins.end(), builtin) - vector_builtins.begin();
  // The library's cube root of a double misses exact results.
  if (number == vector_builtins.size() || (builtin == Builtin::cbrt && kind == Kind::float64)) {
    return nullptr;
  }
  const VectorLibrary& library = vector_library.get();
  if (library.on_floats[number] == nullptr || library.on_doubles[number] == nullptr) return nullptr;
  constexpr auto all = std::make_index_sequence<vector_builtins.size()>();
  return kind == Kind::float64 ? vector_loop_at<double>(number, all)
                               : vector_loop_at<float>(number, all);
}

#else
ThreadLoop vector_maths_loop(Builtin /*builtin*/, Kind /*kind*/) { return nullptr; }
#endif

}  // namespace thc::kernel::host
