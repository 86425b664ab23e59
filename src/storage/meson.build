core_sources += files(
  'access.cpp',
  'asynchronous.cpp',
  'blocks.cpp',
  'borrow.cpp',
  'checks.cpp',
  'create.cpp',
  'headers.cpp',
  'known_range.cpp',
  'locate.cpp',
  'ownership.cpp',
  'resize.cpp',
  'selection.cpp',
  'storage.cpp',
  'tensor.cpp',
)
subdir('mapping')
subdir('sharing')
