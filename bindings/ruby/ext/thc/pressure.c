// Runs Ruby's collector in step with the memory that libthc holds for Ruby's objects.
//
// Note [Pressure]
// Ruby collects after 32 MiB of allocations at most, and fully after 128 MiB. Told of a large
// array, it would run a full collection for each operation, which takes many times as long as the
// operation. So only small objects go into its count. Large ones get a minor collection whenever
// their bytes have grown by half since the last full one, and a full one only if most of that
// growth remains.
#include "core.h"

enum { LARGE_BYTES = 1 << 20, LEAST_GROWTH = 64 << 20 };

// The bytes of large objects, and the fewest that there have been since the last full collection.
static int64_t large_bytes, fewest;

void count_bytes(int64_t before, int64_t after) {
  rb_gc_adjust_memory_usage((after < LARGE_BYTES ? after : 0) -
                            (before < LARGE_BYTES ? before : 0));
  large_bytes += (after < LARGE_BYTES ? 0 : after) - (before < LARGE_BYTES ? 0 : before);
  if (large_bytes < fewest) fewest = large_bytes;
}

// Unlike rb_gc, GC.start works after GC.disable, and can be minor.
void collect_garbage(bool full) {
  const VALUE options = rb_hash_new();
  rb_hash_aset(options, ID2SYM(rb_intern("full_mark")), full ? Qtrue : Qfalse);
  rb_funcallv_kw(rb_mGC, rb_intern("start"), 1, &options, RB_PASS_KEYWORDS);
  if (full) fewest = large_bytes;
}

void relieve_pressure(void) {
  const int64_t allowed = fewest / 2 > LEAST_GROWTH ? fewest / 2 : LEAST_GROWTH;
  if (large_bytes - fewest <= allowed || RTEST(rb_gc_disable())) return;
  rb_gc_enable();
  collect_garbage(false);
  if (large_bytes - fewest > allowed * 3 / 4) collect_garbage(true);
}
