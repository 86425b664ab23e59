core_sources += files('assembler.cpp', 'calls.cpp', 'engine.cpp', 'lifetimes.cpp', 'lower.cpp', 'run_control.cpp')

# What runs for every thread is optimised in every kind of build. A register is reused for values of
# any type, and `a * b + c` rounds twice on every back end.
core_deps += declare_dependency(
  link_with: static_library(
    'thc-executor',
    'array_steps.cpp',
    'control_steps.cpp',
    'conversion_loops.cpp',
    'field_steps.cpp',
    'floating_loops.cpp',
    'frame.cpp',
    'operator_loops.cpp',
    cpp_args: vectorise + ['-fno-strict-aliasing', '-ffp-contract=off', '-fno-math-errno'],
    dependencies: dependency('fmt').partial_dependency(includes: true),
    include_directories: source_include,
    gnu_symbol_visibility: 'inlineshidden',
    pic: true,
  ),
)
