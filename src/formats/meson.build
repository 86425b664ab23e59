cpp.has_header('dlpack/dlpack.h', required: true)
# Every system has zlib. The other two are linked in, so that libthc.so loads without them.
core_deps += [
  cpp.find_library('minizip', static: true, has_headers: 'minizip/unzip.h'),
  cpp.find_library('deflate', static: true, has_headers: 'libdeflate.h'),
  dependency('zlib'),
]
core_sources += files(
  'column_major.cpp',
  'decode.cpp',
  'dlpack_export.cpp',
  'dlpack_import.cpp',
  'fetch.cpp',
  'foreign.cpp',
  'header.cpp',
  'json.cpp',
  'load.cpp',
  'npy.cpp',
  'npz.cpp',
  'object_graph.cpp',
  'open_file.cpp',
  'output.cpp',
  'pickle.cpp',
  'pytorch.cpp',
  'replacement.cpp',
  'safetensors.cpp',
  'save.cpp',
  'shards.cpp',
  'source.cpp',
  'strided.cpp',
  't7.cpp',
  'tensor_file.cpp',
  'zip.cpp',
)
