core_sources += files(
  'checker_observer.cpp',
  'debug_observer.cpp',
  'trace_observer.cpp',
)
