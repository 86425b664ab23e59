nvcc = find_program('nvcc', '/usr/local/cuda/bin/nvcc', required: get_option('cuda'))
with_cuda = nvcc.found()

if with_cuda
  # Not dependency('cuda'), which links the runtime: only the driver's header is wanted.
  # nvcc is asked where its toolkit is, since the program on the PATH may be a wrapper script.
  cuda_tools = []
  cuda_args = []
  cuda_library_dirs = []
  nvcc_plan = run_command(nvcc, '--dryrun', '-E', '-x', 'cu', '/dev/null', check: false)
  foreach line : nvcc_plan.stderr().split('\n')
    if line.startswith('#$ _HERE_=')
      cuda_tools = [line.split('=')[1]]
    endif
    foreach word : line.split('"')
      if line.startswith('#$ INCLUDES=') and word.startswith('-I')
        cuda_args += ['-isystem', word.substring(2)]
      elif line.startswith('#$ LIBRARIES=') and word.startswith('-L') and not word.endswith('stubs')
        cuda_library_dirs += word.substring(2)
      endif
    endforeach
  endforeach
  with_cuda = cpp.has_header_symbol(
    'cudaTypedefs.h',
    'PFN_cuGetProcAddress_v12000',
    args: cuda_args,
    required: get_option('cuda'),
  )
endif

if with_cuda
  # One pass of the front end serves every architecture: all start from the baseline's PTX.
  cuda_baseline = 'compute_' + get_option('nvcc_baseline')
  cuda_targets = [cuda_baseline]
  nvcc_knows = run_command(nvcc, '--list-gpu-code', check: true).stdout().split()
  foreach architecture : get_option('nvcc_architectures')
    too_old = architecture.to_int() < get_option('nvcc_baseline').to_int()
    if 'sm_' + architecture in nvcc_knows and not too_old
      cuda_targets += 'sm_' + architecture
    else
      message('No machine code for', architecture, ': this nvcc or the baseline rules it out')
    endif
  endforeach
  configure_file(
    input: 'baseline.hpp.in',
    output: 'baseline.hpp',
    configuration: {'BASELINE': get_option('nvcc_baseline')},
  )
  nvcc_args = [
    '-std=c++20',
    '--gpu-architecture=' + cuda_baseline,
    '--gpu-code=' + ','.join(cuda_targets),
    '-MMD', '-MF', '@DEPFILE@', '@INPUT@', '-o', '@OUTPUT@',
  ]

  foreach name : ['indexing', 'kernels']
    cuda_fatbin = custom_target(
      name + '.fatbin',
      input: name + '.cu',
      output: name + '.fatbin',
      depfile: name + '.d',
      command: [
        [nvcc, '--fatbin', '--expt-relaxed-constexpr', '-Xfatbin=-compress-all'],
        ['-I', meson.project_source_root() / 'src', nvcc_args],
      ],
    )
    core_sources += custom_target(
      name + '_image.c',
      input: cuda_fatbin,
      output: name + '_image.c',
      capture: true,
      command: [
        find_program('bin2c', dirs: cuda_tools),
        ['--const', '--type', 'longlong', '--name', 'cuda_@0@_image'.format(name), '@INPUT@'],
      ],
    )
  endforeach

  core_args += ['-DTHC_WITH_CUDA'] + cuda_args
  core_sources += files(
    'backend.cpp',
    'blas.cpp',
    'compiler.cpp',
    'device.cpp',
    'driver.cpp',
    'indexing.cpp',
    'interop.cpp',
    'kernels.cpp',
    'memory.cpp',
    'nvrtc.cpp',
    'queue.cpp',
    'replay.cpp',
    'sharing.cpp',
    'tools.cpp',
    'vendor_library.cpp',
  )
endif
