executable('demo', 'demo.c', dependencies: libthc_dep, build_by_default: not meson.is_subproject())
executable('search', 'search.c', dependencies: libthc_dep, build_by_default: not meson.is_subproject())

if with_cuda
  cublas = meson.get_compiler('c').find_library(
    'cublas',
    dirs: cuda_library_dirs,
    required: false,
  )
  if cublas.found()
    executable(
      'gemm',
      'gemm.c',
      c_args: cuda_args,
      dependencies: [libthc_dep, cublas],
      build_by_default: not meson.is_subproject(),
    )
  endif
endif

if with_mpi
  executable(
    'mpi-stencil',
    'mpi_stencil.cpp',
    dependencies: libthc_mpi_dep,
    build_by_default: not meson.is_subproject(),
    build_rpath: '$ORIGIN',
  )
endif
