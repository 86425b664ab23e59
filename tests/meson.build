catch2 = dependency('catch2', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if not catch2.found()
  subdir_done()
endif

# Each folder appends to these. Both programs run once on every back end, chosen by THC_BACKEND.
# Tests of the public surfaces: they link libthc.so.
surface_tests = []
# Tests of inner layers: they link the core.
core_tests = files('support/late_backend.cpp', 'support/support_test.cpp')
# Libraries that tests need besides Catch2.
test_deps = []

# Optimising tests costs more time than it saves. Their private names repeat, so a unity build joins
# them with support/unity.py instead.
test_options = ['optimization=0', 'unity=off']
test_support = static_library(
  'thc-test-support',
  files('support/child_process.cpp', 'support/main.cpp', 'support/scratch_directory.cpp'),
  dependencies: catch2,
  override_options: test_options,
  build_by_default: false,
)
test_support_dep = declare_dependency(
  link_with: test_support,
  dependencies: [catch2, dependency('threads'), cpp.find_library('dl', required: false)],
  include_directories: include_directories('.'),
)

subdir('base')
subdir('backend')
subdir('memory')
subdir('storage')
subdir('transfer')
subdir('formats')
subdir('kernel')
subdir('array')
subdir('interop')
subdir('injection')
subdir('stand_in')
subdir('mpi')
subdir('abi')
subdir('api/native')
subdir('api/torch7')
subdir('robustness')

test_programs = {'core': [core_tests, core_dep]}
if is_variable('libthc_dep')
  test_programs += {'surface': [surface_tests, libthc_dep]}
endif

foreach name, parts : test_programs
  sources = []
  joined = []
  foreach file : parts[0]
    # CUDA's tests stay apart, so that the sanitizers suite can link the others without them.
    base = import('fs').name(file)
    if get_option('unity') == 'on' and base.endswith('_test.cpp') and not base.startswith('cuda_')
      joined += file
    else
      sources += file
    endif
  endforeach
  if joined.length() > 0
    units = []
    foreach number : range(2 + joined.length() / 16)
      units += '@0@_unity@1@.cpp'.format(name, number)
    endforeach
    sources += custom_target(
      input: joined,
      output: units,
      command: [find_program('support/unity.py'), '@OUTPUT@', '--', '@INPUT@'],
    )
  endif
  program = executable(
    'thc-@0@-tests'.format(name),
    sources,
    dependencies: [test_support_dep, parts[1], test_deps],
    override_options: test_options,
    # So that it also runs when copied elsewhere with the library beside it.
    build_rpath: '$ORIGIN',
  )
  test(name, program, timeout: 1800, is_parallel: false, workdir: meson.project_source_root())
endforeach
