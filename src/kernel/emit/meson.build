core_sources += files(
  'builtins.cpp',
  'code.cpp',
  'emit.cpp',
  'expressions.cpp',
  'groups.cpp',
  'indices.cpp',
  'literal.cpp',
  'operators.cpp',
  'packing.cpp',
  'prelude.cpp',
  'statements.cpp',
  'values.cpp',
)
