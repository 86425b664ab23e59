project(
  'libthc',
  ['c', 'cpp'],
  version: '1.1.0',
  meson_version: '>=0.61',
  default_options: ['cpp_std=c++20', 'c_std=c99', 'warning_level=2', 'buildtype=release'],
)

cpp = meson.get_compiler('cpp')
public_include = include_directories('include')

subdir('src')
subdir('abi')
subdir('mpi')
subdir('bench')
subdir('include')
subdir('examples')
subdir('tools')
subdir('tests')
