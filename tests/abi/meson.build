python = find_program('python3')
c = meson.get_compiler('c')

test('abi-generated', python, args: [meson.project_source_root() / 'abi' / 'generate.py', '--check'])
test(
  'abi-library',
  python,
  args: [files('abi_test.py'), '--verbose'],
  depends: libthc,
  env: {
    'LIBTHC': libthc.full_path(),
    'CC': ' '.join(c.cmd_array()),
    'CXX': ' '.join(cpp.cmd_array()),
  },
  timeout: 300,
)
test(
  'abi-dlopen',
  executable(
    'dlopen-test',
    'dlopen_test.c',
    dependencies: c.find_library('dl', required: false),
    include_directories: public_include,
  ),
  args: libthc,
)

test('abi-generic', executable('generic-test', 'generic_test.c', dependencies: libthc_dep))

surface_tests += files('objects_test.cpp')
