core_sources += files(
  'assignable.cpp',
  'copies.cpp',
  'creation.cpp',
  'elementwise.cpp',
  'indexing.cpp',
  'matmul.cpp',
  'operation.cpp',
  'order.cpp',
  'random.cpp',
  'reductions.cpp',
  'selection.cpp',
  'views.cpp',
)
