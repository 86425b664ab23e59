surface_tests += files(
  'allocator_test.cpp',
  'callers_test.cpp',
  'collector_test.cpp',
  'copy_test.cpp',
  'handlers_test.cpp',
  'host_storage_test.cpp',
  'raw_pointer_test.cpp',
  'shapes_test.cpp',
  'spelling.cpp',
  'state_test.cpp',
  'storage_test.cpp',
  'stream_test.cpp',
)
