core_sources += files(
  'describe.cpp',
  'expr.cpp',
  'fuse.cpp',
  'graph.cpp',
  'host_loops.cpp',
  'memory.cpp',
  'nest.cpp',
  'schedule.cpp',
  'simplify.cpp',
  'split.cpp',
  'tiling.cpp',
)
