core_sources += files(
  'deferred.cpp',
  'exit_wait.cpp',
  'guests.cpp',
  'stream.cpp',
  'stream_uses.cpp',
)
