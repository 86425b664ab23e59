core_sources += files(
  'deferred.cpp',
  'exit_wait.cpp',
  'foreign_streams.cpp',
  'long_work.cpp',
  'stream.cpp',
  'stream_uses.cpp',
)
