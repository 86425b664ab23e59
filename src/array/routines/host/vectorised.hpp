#pragma once

namespace thc::array::routines::on_host {

#ifdef __x86_64__
template <class Body>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl"), gnu::flatten]] void run_avx512(Body body) {
  body();
}
template <class Body>
[[gnu::target("avx2"), gnu::flatten]] void run_avx2(Body body) {
  body();
}
#endif

// Runs `body`, compiled for the widest vectors that this processor has.
template <class Body>
void vectorised(const Body& body) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq")) {
    return run_avx512(body);
  }
  if (__builtin_cpu_supports("avx2")) return run_avx2(body);
#endif
  body();
}

}  // namespace thc::array::routines::on_host
