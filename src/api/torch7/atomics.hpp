#pragma once

#include "api/torch7/checks.hpp"

namespace thc::torch7 {

// These use the compiler's built-ins, since std::atomic_ref takes no volatile object.
template <class Integer>
volatile Integer* checked_place(volatile Integer* place) {
  return &not_null(place, "the integer's address");
}

template <class Integer>
void atomic_set(volatile Integer* place, Integer value) {
  __atomic_store_n(checked_place(place), value, __ATOMIC_SEQ_CST);
}

template <class Integer>
Integer atomic_get(volatile Integer* place) {
  return __atomic_load_n(checked_place(place), __ATOMIC_SEQ_CST);
}

template <class Integer>
Integer atomic_add(volatile Integer* place, Integer value) {
  return __atomic_fetch_add(checked_place(place), value, __ATOMIC_SEQ_CST);
}

template <class Integer>
Integer atomic_compare_and_swap(volatile Integer* place, Integer expected, Integer value) {
  return __atomic_compare_exchange_n(checked_place(place), &expected, value, /*weak=*/false,
                                     __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
}

inline void atomic_increment_ref(volatile int* count) { atomic_add(count, 1); }
inline int atomic_decrement_ref(volatile int* count) { return atomic_add(count, -1) == 1 ? 1 : 0; }

}  // namespace thc::torch7
