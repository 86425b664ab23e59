core_sources += files(
  'assembler.cpp',
  'calls.cpp',
  'engine.cpp',
  'engine_choice.cpp',
  'expressions.cpp',
  'lifetimes.cpp',
  'lower.cpp',
  'step_assembler.cpp',
)
subdir('native')

# With -O3 instead, GCC unrolls a block's loop first, and then fails to vectorise it.
unroll = cpp.get_supported_arguments('-fpeel-loops')

# What runs for every thread is optimised in every kind of build. A register is reused for values of
# any type, and `a * b + c` rounds twice on every back end.
core_deps += declare_dependency(
  link_with: static_library(
    'thc-interpreter',
    'array_steps.cpp',
    'control_steps.cpp',
    'conversion_loops.cpp',
    'field_steps.cpp',
    'floating_loops.cpp',
    'frame.cpp',
    'operator_loops.cpp',
    'run_control.cpp',
    'vector_maths.cpp',
    cpp_args: vectorise + unroll + ['-fno-strict-aliasing', '-ffp-contract=off', '-fno-math-errno'],
    dependencies: dependency('fmt').partial_dependency(includes: true),
    include_directories: source_include,
    gnu_symbol_visibility: 'inlineshidden',
    pic: true,
  ),
)

foreach name, flags : instruction_sets
  core_deps += declare_dependency(
    link_with: static_library(
      'thc-vector-call-' + name,
      'vector_call.cpp',
      cpp_args: vectorise + flags + ['-DTHC_VECTOR_CALL=call_' + name],
      include_directories: source_include,
      gnu_symbol_visibility: 'inlineshidden',
      pic: true,
    ),
  )
endforeach
