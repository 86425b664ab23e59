core_sources += files(
  'partial.cpp',
  'philox.cpp',
  'ufuncs.cpp',
  'writer.cpp',
)
