core_sources += files(
  'device_mapping.cpp',
  'file_calls.cpp',
  'mapped_file.cpp',
  'mapping.cpp',
  'write_back.cpp',
)
