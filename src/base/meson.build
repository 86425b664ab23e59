core_sources += files(
  'cgroup.cpp',
  'debug.cpp',
  'environment.cpp',
  'error.cpp',
  'host_budget.cpp',
  'interruption.cpp',
  'process.cpp',
  'shared_library.cpp',
  'system_file.cpp',
  'text.cpp',
  'thread.cpp',
  'workers.cpp',
)
