# The program links the stand-in, so libthc finds it when it opens libcuda.so.1.
if with_cuda and is_variable('libthc_dep') and get_option('b_sanitize') == 'none'
  stand_in = shared_library(
    'cuda',
    'libcuda.cpp',
    soversion: '1',
    cpp_args: cuda_args,
    gnu_symbol_visibility: 'default',
    override_options: test_options,
  )
  executable(
    'thc-stand-in-tests',
    'machines_test.cpp',
    link_with: stand_in,
    export_dynamic: true,
    gnu_symbol_visibility: 'default',
    dependencies: [test_support_dep, libthc_dep],
    override_options: test_options,
  )
endif
