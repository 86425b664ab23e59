mpi = dependency('mpi', language: 'c', required: get_option('mpi'), include_type: 'system')
with_mpi = mpi.found()
if not with_mpi
  subdir_done()
endif

# MPI's C++ bindings would need a library of their own.
mpi_dep = declare_dependency(
  dependencies: mpi,
  compile_args: ['-DOMPI_SKIP_MPICXX', '-DMPICH_SKIP_MPICXX'],
  include_directories: include_directories('include'),
)
mpi_version_script = meson.current_source_dir() / 'libthc_mpi.map'
libthc_mpi = shared_library(
  'thc_mpi',
  files(
    'agreement.cpp',
    'calls.cpp',
    'communicator.cpp',
    'chunked_transfer.cpp',
    'failure.cpp',
    'reduction.cpp',
  ),
  dependencies: [libthc_dep, mpi_dep],
  # So that the reductions' minimum and maximum vectorise.
  cpp_args: '-fno-trapping-math',
  gnu_symbol_visibility: 'inlineshidden',
  link_args: '-Wl,--version-script=' + mpi_version_script,
  link_depends: mpi_version_script,
  version: meson.project_version(),
  soversion: version_parts[0],
  build_rpath: '$ORIGIN',
  install_rpath: '$ORIGIN',
  install: true,
)
libthc_mpi_dep = declare_dependency(link_with: libthc_mpi, dependencies: [libthc_dep, mpi_dep])
meson.override_dependency('thc-mpi', libthc_mpi_dep)

install_headers('include/libthc/mpi.h', subdir: 'libthc')
# MPI's own flags come from mpicc.
import('pkgconfig').generate(
  libraries: ['-L${libdir}', '-lthc_mpi'],
  requires: libthc,
  name: 'libthc_mpi',
  filebase: 'thc-mpi',
  description: 'libthc storages between the ranks of an MPI job',
)
