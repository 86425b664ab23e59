# Each layer appends to these, lowest first.
core_sources = []
core_args = []
core_deps = [
  dependency('threads'),
  cpp.find_library('dl', required: false),
  cpp.find_library('rt', required: false),
  # Header-only, so that libthc.so does not need them to load.
  dependency('fmt').partial_dependency(includes: true),
  dependency('nlohmann_json').partial_dependency(includes: true),
  dependency('libxxhash').partial_dependency(includes: true),
]
source_include = include_directories('.')

subdir('base')
subdir('backend')
subdir('memory')
subdir('transfer')
subdir('storage')
subdir('formats')
subdir('kernel')
subdir('array')
subdir('api')

# Static first, so that tests of the inner layers can link what libthc.so hides.
core = static_library(
  'thc-core',
  core_sources,
  cpp_args: core_args,
  dependencies: core_deps,
  include_directories: [public_include, source_include],
  gnu_symbol_visibility: 'inlineshidden',
  pic: true,
)
core_dep = declare_dependency(
  link_with: core,
  dependencies: core_deps,
  include_directories: [public_include, source_include],
)
