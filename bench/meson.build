# A group is groups/NAME.py, which makes its rows, and the measurements listed here.
bench_sources = files(
  'measure.cpp',
  'groups/allocation.cpp',
  'groups/array.cpp',
  'groups/convert.cpp',
  'groups/element.cpp',
  'groups/executor.cpp',
  'groups/file.cpp',
  'groups/fill.cpp',
  'groups/host.cpp',
  'groups/kernel.cpp',
  'groups/model.cpp',
  'groups/transfer.cpp',
)
bench_deps = [libthc_dep, dependency('threads')]

if with_cuda
  bench_sources += files(
    'groups/allocation_cuda.cpp',
    'groups/convert_cuda.cpp',
    'groups/element_cuda.cpp',
    'groups/transfer_cuda.cpp',
  )
  bench_sources += generator(
    nvcc,
    output: '@BASENAME@.o',
    depfile: '@BASENAME@.d',
    arguments: nvcc_args + [
      '-c', '-O2', '-Xcompiler=-fPIC',
      '-I', meson.current_source_dir(), '-I', meson.project_source_root() / 'include',
    ],
  ).process('groups/fill_cuda.cu', 'groups/kernel_cuda.cu')
  # The peers use the runtime, which libthc itself does not.
  bench_deps += declare_dependency(
    compile_args: cuda_args,
    dependencies: cpp.find_library('cudart_static', dirs: cuda_library_dirs),
    link_args: ['-ldl', '-lrt'],
  )
endif

opencl_loader = dependency('OpenCL', required: false)
if with_opencl and opencl_loader.found()
  bench_sources += files('groups/transfer_opencl.cpp')
  bench_deps += opencl_loader
endif

benchmarks = []
benchmarks += executable(
  'thc-bench',
  bench_sources,
  dependencies: bench_deps,
  build_by_default: false,
  # Private names repeat from group to group.
  override_options: ['unity=off'],
  # So that it also runs when copied elsewhere with the library beside it.
  build_rpath: '$ORIGIN',
)

if with_mpi
  benchmarks += executable(
    'thc-mpi-bench',
    files('measure.cpp', 'groups/mpi.cpp') + (with_cuda ? files('groups/mpi_cuda.cpp') : []),
    dependencies: [bench_deps, libthc_mpi_dep],
    build_by_default: false,
    build_rpath: '$ORIGIN',
  )
endif
alias_target('benchmarks', benchmarks)
