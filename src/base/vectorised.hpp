#pragma once

namespace thc {

#ifdef __x86_64__
template <class Body>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl"), gnu::flatten]] auto run_avx512(Body body) {
  return body();
}
template <class Body>
[[gnu::target("avx2"), gnu::flatten]] auto run_avx2(Body body) {
  return body();
}
#endif

// Runs `body`, compiled for the widest vectors that this processor has.
template <class Body>
auto vectorised(const Body& body) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq")) {
    return run_avx512(body);
  }
  if (__builtin_cpu_supports("avx2")) return run_avx2(body);
#endif
  return body();
}

}  // namespace thc
