core_sources += files('backend.cpp', 'blas.cpp', 'checker.cpp', 'device.cpp', 'indexing.cpp', 'kernels.cpp', 'memory.cpp', 'queue.cpp', 'sharing.cpp')

instruction_sets = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mf16c']
  instruction_sets += {
    'avx2': avx2,
    'avx512': avx2 + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mprefer-vector-width=512'],
  }
endif

# Optimised in every kind of build: unoptimised, these loops are a hundred times slower.
# Selections between floats vectorise only if comparing them is known not to trap.
vectorise = ['-O2', '-ftree-vectorize', '-fno-trapping-math']
foreach name, flags : instruction_sets
  core_deps += declare_dependency(
    link_with: static_library(
      'thc-host-' + name,
      'kernel_table.cpp',
      cpp_args: vectorise + flags + [
        '-DTHC_KERNEL_TABLE=@0@_kernels'.format(name),
        '-DTHC_INSTRUCTION_SET="@0@"'.format(name),
      ],
      include_directories: source_include,
      gnu_symbol_visibility: 'inlineshidden',
      pic: true,
    ),
  )
endforeach
