core_sources += files('exact_integer.cpp', 'reduce.cpp', 'reduction_program.cpp')

# These loops are optimised in every kind of build.
core_deps += declare_dependency(
  link_with: static_library(
    'thc-host-reduction',
    files('host_extremes.cpp', 'host_reduction.cpp'),
    cpp_args: vectorise + ['-ffp-contract=off'],
    include_directories: source_include,
    gnu_symbol_visibility: 'inlineshidden',
    pic: true,
  ),
)
