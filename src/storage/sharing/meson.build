core_sources += files(
  'share.cpp',
  'share_description.cpp',
)
