# Only the headers: the ICD loader is opened at run time.
with_opencl = cpp.has_header('CL/cl.h', required: get_option('opencl'))
if not with_opencl
  subdir_done()
endif

opencl_sources = configuration_data()
opencl_sources.set('FILL', import('fs').read('fill.cl'))
opencl_sources.set('CONVERT', import('fs').read('convert.cl'))
opencl_sources.set('INDEXING', import('fs').read('indexing.cl'))
configure_file(
  input: 'kernel_sources.hpp.in',
  output: 'kernel_sources.hpp',
  configuration: opencl_sources,
)

core_args += '-DTHC_WITH_OPENCL'
core_sources += files(
  'addresses.cpp',
  'backend.cpp',
  'blas.cpp',
  'compiler.cpp',
  'context.cpp',
  'device.cpp',
  'driver.cpp',
  'indexing.cpp',
  'interop.cpp',
  'kernels.cpp',
  'memory.cpp',
  'program.cpp',
  'queue.cpp',
  'range_arguments.cpp',
)
