core_tests += files(
  'footprint_test.cpp',
  'growth_test.cpp',
  'pool_model_test.cpp',
  'pool_test.cpp',
  'refusal_test.cpp',
  'stream_order_test.cpp',
  'trace_test.cpp',
)
surface_tests += files('accounting_test.cpp', 'diagnostics_test.cpp')
