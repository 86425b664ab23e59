/* The start of every kernel's C source: see Note [Native code]. It includes nothing, which keeps
 * compiling quick. Each helper gives the bits that the interpreter's loop of that name does. */

typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned u32;
typedef long long i64;
typedef unsigned long long u64;
typedef float f32;
typedef double f64;
typedef __int128 i128;
typedef unsigned __int128 u128;

/* These are Operand, ThreadLoop, BoundField and NativeLaunch. */
struct operand {
  const void* values;
  u64 wrap;
};
typedef void (*thread_loop)(void* out, const struct operand* in, u64 count);
struct field {
  void* address;
  i64 grid[3];
};
struct launch {
  const struct field* fields;
  const char* parameters;
  i64 work[3];
  i64 group[3];
  const void* const* table;
  void* control;
  i32 (*should_stop)(void* control, i64 element, i64 layer, i64 row, i64 column);
  void (*report)(void* control, i64 element, i64 layer, i64 row, i64 column, i64 index, i64 extent);
};

#define INLINE static inline __attribute__((always_inline))
#ifdef __clang__
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENT _Pragma("GCC ivdep")
#endif

#define POLL(passes, lane)                                                      \
  if (__builtin_expect((budget -= (passes)) < 0, 0)) {                          \
    if (c->should_stop(c->control, element, layer, row, column + (lane))) return; \
    budget = 1 << 16;                                                           \
  }
#define REPORT(lane, index, extent) \
  c->report(c->control, element, layer, row, column + (lane), index, extent)

INLINE void call_loop(const void* loop, void* out, const void* a, const void* b, const void* c,
                      i64 count) {
  const struct operand in[3] = {{a, -1}, {b, -1}, {c, -1}};
  ((thread_loop)loop)(out, in, count);
}

/* Narrows the lanes from *first to before *end to those where least <= base + lane <= most. */
INLINE void narrow(i64* first, i64* end, i128 base, i128 least, i128 most) {
  if (least - base > *first) *first = least - base < *end ? least - base : *end;
  if (most - base + 1 < *end) *end = most - base + 1 > *first ? most - base + 1 : *first;
}

/* A selection uses masks. GCC makes a branch of `?:`, and may then move work into its arms until
 * the loop cannot be vectorised. */
#define INTEGER(T, U, WIDE, BITS, SIGNED)                                                 \
  INLINE T select_##T(i32 test, T yes, T no) { return no ^ ((yes ^ no) & -(T)(test != 0)); } \
  INLINE T min_##T(T a, T b) { return b < a ? b : a; }                                    \
  INLINE T max_##T(T a, T b) { return a < b ? b : a; }                                    \
  INLINE T divide_##T(T a, T b) { return b == 0 ? 0 : SIGNED && b == (T)-1 ? -a : a / b; } \
  INLINE T remainder_##T(T a, T b) { return b == 0 ? a : SIGNED && b == (T)-1 ? 0 : a % b; } \
  INLINE T mul_hi_##T(T a, T b) { return (WIDE)a * b >> BITS; }                           \
  INLINE T rotate_##T(U a, U b) { return a << (b & (BITS - 1)) | a >> (-b & (BITS - 1)); } \
  INLINE T clz_##T(U a) { return a == 0 ? BITS : __builtin_clzll(a) - (64 - BITS); }      \
  INLINE T popcount_##T(U a) { return __builtin_popcountll(a); }
INTEGER(i8, u8, i32, 8, 1)
INTEGER(u8, u8, u32, 8, 0)
INTEGER(i16, u16, i32, 16, 1)
INTEGER(u16, u16, u32, 16, 0)
INTEGER(i32, u32, i64, 32, 1)
INTEGER(u32, u32, u64, 32, 0)
INTEGER(i64, u64, i128, 64, 1)
INTEGER(u64, u64, u128, 64, 0)

/* MOST + 1 is a power of two, and so exact. WHOLE is the type that the processor converts to. */
#define TRUNCATE(T, WHOLE, F, LEAST, MOST)                      \
  INLINE T T##_from_##F(F a) {                                  \
    a = select_##F(a == a, a, 0);                               \
    a = select_##F(a > (F)(LEAST), a, LEAST);                   \
    const i32 fits = a < (F)((MOST) / 2 + 1) * 2;               \
    return select_##T(fits, (WHOLE)select_##F(fits, a, 0), MOST); \
  }

#define FLOATING(F, U, f)                                                                     \
  INLINE F F##_of_bits(U bits) { return (union { U from; F to; }){bits}.to; }                 \
  INLINE U bits_of_##F(F value) { return (union { F from; U to; }){value}.to; }               \
  INLINE F select_##F(i32 test, F yes, F no) {                                                \
    return F##_of_bits(select_##U(test, bits_of_##F(yes), bits_of_##F(no)));                  \
  }                                                                                           \
  INLINE F max_##F(F a, F b) {                                                                \
    const F tie = F##_of_bits(bits_of_##F(a) & bits_of_##F(b));                               \
    return select_##F(a == b, tie, select_##F((a > b) | (b != b), a, b));                     \
  }                                                                                           \
  INLINE F min_##F(F a, F b) {                                                                \
    const F tie = F##_of_bits(bits_of_##F(a) | bits_of_##F(b));                               \
    return select_##F(a == b, tie, select_##F((a < b) | (b != b), a, b));                     \
  }                                                                                           \
  INLINE F fmax_##F(F a, F b) { return max_##F(a, b); }                                       \
  INLINE F fmin_##F(F a, F b) { return min_##F(a, b); }                                       \
  INLINE F fabs_##F(F a) { return __builtin_fabs##f(a); }                                     \
  INLINE F sqrt_##F(F a) { return __builtin_sqrt##f(a); }                                     \
  INLINE F rsqrt_##F(F a) { return 1 / __builtin_sqrt(a); }                                   \
  INLINE F floor_##F(F a) { return __builtin_floor##f(a); }                                   \
  INLINE F ceil_##F(F a) { return __builtin_ceil##f(a); }                                     \
  INLINE F trunc_##F(F a) { return __builtin_trunc##f(a); }                                   \
  INLINE F rint_##F(F a) { return __builtin_rint##f(a); }                                     \
  INLINE F fma_##F(F a, F b, F c) { return __builtin_fma##f(a, b, c); }                       \
  INLINE F copysign_##F(F a, F b) { return __builtin_copysign##f(a, b); }                     \
  INLINE F sign_##F(F a) { return select_##F(a != a, 0, select_##F(a == 0, a, copysign_##F(1, a))); } \
  TRUNCATE(i8, i32, F, -128, 127)                                                             \
  TRUNCATE(u8, i32, F, 0, 255)                                                                \
  TRUNCATE(i16, i32, F, -32768, 32767)                                                        \
  TRUNCATE(u16, i32, F, 0, 65535)                                                             \
  TRUNCATE(i32, i32, F, -0x7fffffff - 1, 0x7fffffff)                                          \
  TRUNCATE(u32, u32, F, 0, 0xffffffffu)                                                       \
  TRUNCATE(i64, i64, F, -0x7fffffffffffffff - 1, 0x7fffffffffffffff)                          \
  TRUNCATE(u64, u64, F, 0, 0xffffffffffffffffu)
FLOATING(f32, u32, f)
FLOATING(f64, u64, )

/* The rest follow base/convert_value.hpp, which gives the reasons. */
INLINE f32 from_half(u16 bits) {
  const i32 rebias = (127 - 15) << 23;
  const i32 magnitude = bits & 0x7fff;
  const i32 normal = (magnitude << 13) + select_i32(magnitude >= 0x7c00, 2 * rebias, rebias);
  const i32 subnormal = bits_of_f32((f32)magnitude * 0x1p-24f);
  return f32_of_bits(select_i32(magnitude < 0x400, subnormal, normal) | (bits & 0x8000u) << 16);
}

INLINE u16 to_half(f32 value) {
  const u32 bits = bits_of_f32(value);
  const i32 magnitude = bits & 0x7fffffff;
  const i32 normal = (magnitude - ((127 - 15) << 23) + 0xfff + (magnitude >> 13 & 1)) >> 13;
  const i32 subnormal = bits_of_f32(f32_of_bits(magnitude) + 0.5f) - 0x3f000000;
  const i32 finite = min_i32(select_i32(magnitude < 0x38800000, subnormal, normal), 0x7c00);
  return select_i32(magnitude > 0x7f800000, 0x7e00, finite) | (bits >> 16 & 0x8000);
}

INLINE u16 to_bfloat16(f32 value) {
  const u32 bits = bits_of_f32(value);
  return select_u32(value != value, bits | 0x400000, bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

INLINE f32 round_to_odd(f64 value) {
  const u64 low = (1ull << 40) - 1;
  const u64 bits = bits_of_f64(value);
  return f64_of_bits((bits | ((bits & low) + low)) & ~low);
}

/* Atomically stores CHANGED, which is computed from `old`, in *CELL, and that old value in OLD. */
#define UPDATE(T, CELL, OLD, CHANGED)                                                     \
  do {                                                                                    \
    T* const cell = CELL;                                                                 \
    T old, changed;                                                                       \
    __atomic_load(cell, &old, __ATOMIC_RELAXED);                                          \
    do {                                                                                  \
      changed = CHANGED;                                                                  \
    } while (!__atomic_compare_exchange(cell, &old, &changed, 1, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)); \
    OLD = old;                                                                            \
  } while (0)

/* The same for a group's own memory, which only one worker touches. */
#define UPDATE_LOCAL(T, CELL, OLD, CHANGED) \
  do {                                      \
    T* const cell = CELL;                   \
    const T old = *cell;                    \
    *cell = CHANGED;                        \
    OLD = old;                              \
  } while (0)
