core_sources += files(
  'device/bitonic_sort.cpp',
  'device/compress.cpp',
  'device/group_writer.cpp',
  'device/launch.cpp',
  'device/multiply.cpp',
  'device/radix_sort.cpp',
  'device/scan.cpp',
  'device/sorting.cpp',
  'device/top_k.cpp',
  'matmul.cpp',
  'operands.cpp',
  'routines.cpp',
)

# These loops are optimised in every kind of build.
core_deps += declare_dependency(
  link_with: static_library(
    'thc-host-routines',
    files('host/multiply.cpp', 'host/pairwise.cpp', 'host/scan.cpp', 'host/sorting.cpp'),
    cpp_args: vectorise + ['-ffp-contract=off'],
    dependencies: dependency('fmt').partial_dependency(includes: true),
    include_directories: source_include,
    gnu_symbol_visibility: 'inlineshidden',
    pic: true,
  ),
)
