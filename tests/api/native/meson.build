surface_tests += files(
  'checked_conversion_test.cpp',
  'conversion_test.cpp',
  'device_test.cpp',
  'error_test.cpp',
  'fill_test.cpp',
  'growth_test.cpp',
  'reference.cpp',
  'sharing_test.cpp',
  'storage_test.cpp',
  'stream_test.cpp',
  'text_test.cpp',
)
