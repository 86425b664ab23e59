configure_file(
  input: 'prelude_text.hpp.in',
  output: 'prelude_text.hpp',
  configuration: {'PRELUDE': import('fs').read('prelude.inc')},
)

core_sources += files(
  'block_writer.cpp',
  'native_code.cpp',
  'spelling.cpp',
  'system_compiler.cpp',
  'translate.cpp',
  'uniformity.cpp',
)
