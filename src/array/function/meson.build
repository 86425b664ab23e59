core_sources += files(
  'feedback.cpp',
  'function.cpp',
  'recording.cpp',
  'tape.cpp',
)
