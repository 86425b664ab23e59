core_tests += files(
  'cgroup_test.cpp',
  'convert_value_test.cpp',
  'environment_test.cpp',
  'recent_test.cpp',
  'workers_test.cpp',
)
