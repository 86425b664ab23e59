# frozen_string_literal: true

require "ffi"

# Arrays, typed storages and kernels on CUDA, OpenCL and the host.
#
# @example
#   x = THC.array([[1, 2], [3, 4.5]], type: :float)
#   (x - x.mean(axis: 0)).save("x.npy")
module THC
end

require_relative "thc/version"
require_relative "thc/library"
require_relative "thc/native"
require_relative "thc/errors"
begin
  require "thc/core"
rescue LoadError => e
  raise LoadError, "#{e.message}\nIn a checkout, build the C core with `rake -C bindings/ruby compile`.", cause: nil
end
require_relative "thc/call"
require_relative "thc/resource"
require_relative "thc/shape"
require_relative "thc/stored"
require_relative "thc/serialized"
require_relative "thc/element"
require_relative "thc/vector"
require_relative "thc/device"
require_relative "thc/stream"
require_relative "thc/storage"
require_relative "thc/progress"
require_relative "thc/file_options"
require_relative "thc/tensor_file"
require_relative "thc/bytecode"
require_relative "thc/syntax_check"
require_relative "thc/kernel"
require_relative "thc/raw_kernel"
require_relative "thc/operation"
require_relative "thc/recording"
require_relative "thc/nd_array"
require_relative "thc/random"
require_relative "thc/function"
