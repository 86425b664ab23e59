/* The kernels of executor.cpp as plain loops on one thread. executor.py compiles and runs this. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { side = 2048, size = side * side, rounds = 7 };
static float a[size], b[size], c[size], out[size];

static void saxpy(void) {
  for (int i = 0; i < size; ++i) out[i] = 2 * a[i] + b[i];
}

static float below(float x) { return 0.5f * (1 + erff(x * 0.70710678f)); }

static void black_scholes(void) {
  for (int i = 0; i < size; ++i) {
    const float spread = 0.3f * sqrtf(c[i]);
    const float d = (logf(a[i] / b[i]) + 0.065f * c[i]) / spread;
    out[i] = a[i] * below(d) - b[i] * expf(-0.02f * c[i]) * below(d - spread);
  }
}

static void heat(void) {
  for (int row = 1; row < side - 1; ++row) {
    for (int i = row * side + 1; i < (row + 1) * side - 1; ++i) {
      out[i] = a[i] + 0.1f * (a[i - side] + a[i + side] + a[i - 1] + a[i + 1] - 4 * a[i]);
    }
  }
}

static int compare(const void* first, const void* second) {
  return (*(const double*)first > *(const double*)second) -
         (*(const double*)first < *(const double*)second);
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void report(const char* name, void (*volatile loop)(void)) {
  double times[rounds];
  loop();
  for (int i = 0; i < rounds; ++i) {
    const double start = milliseconds();
    loop();
    times[i] = milliseconds() - start;
  }
  qsort(times, rounds, sizeof *times, compare);
  printf("%s\t%g\n", name, times[rounds / 2]);
}

int main(void) {
  for (int i = 0; i < size; ++i) {
    a[i] = (float)(5 + i % 25);
    b[i] = (float)(1 + i % 99);
    c[i] = (float)(1 + i % 39) / 4;
  }
  report("saxpy", saxpy);
  report("black-scholes", black_scholes);
  report("heat", heat);
  return out[size / 2 + 1] < 1e6f ? 0 : 1; /* The results are used, so the loops are kept. */
}
