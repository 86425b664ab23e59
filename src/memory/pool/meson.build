core_sources += files(
  'arena.cpp',
  'block_cache.cpp',
  'heap.cpp',
  'heap_release.cpp',
  'heap_resize.cpp',
  'pinned_pool.cpp',
  'pool.cpp',
  'segment.cpp',
  'supply.cpp',
)
