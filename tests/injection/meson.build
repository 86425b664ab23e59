# Every failure point: see scripts/suites/injection.sh. Sanitizers have allocators of their own.
if is_variable('libthc_dep') and get_option('b_sanitize') == 'none'
  executable(
    'thc-injection-tests',
    files(
      'array_steps.cpp',
      'drivers.cpp',
      'file_steps.cpp',
      'gate.cpp',
      'imports.cpp',
      'kernel_steps.cpp',
      'ledger.cpp',
      'main.cpp',
      'schedule.cpp',
      'script.cpp',
      'storage_steps.cpp',
      'torch7_steps.cpp',
    ),
    cpp_args: '-DTHC_SONAME="libthc.so.@0@"'.format(version_parts[0]),
    dependencies: [test_support_dep, libthc_dep],
    override_options: test_options,
    build_rpath: '$ORIGIN',
  )
  executable(
    'thc-cache-allocation-test',
    files('cache_allocation_test.cpp'),
    dependencies: [test_support_dep, core_dep],
    override_options: test_options,
  )
endif
