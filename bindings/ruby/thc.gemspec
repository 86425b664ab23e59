# frozen_string_literal: true

require_relative "lib/thc/version"

Gem::Specification.new do |spec|
  spec.name = "thc"
  spec.version = THC::VERSION
  spec.authors = ["The libthc contributors"]
  spec.summary = "Arrays, fused functions and typed kernels on CUDA, OpenCL and the host"
  spec.description = "GPU computing for Ruby through libthc: arrays with NumPy's operations, fused functions, " \
                     "npy and safetensors files, OpenCL's vector values, and kernels written in Ruby."
  spec.required_ruby_version = ">= 3.1"
  spec.metadata["rubygems_mfa_required"] = "true"

  spec.files = Dir.glob(["lib/**/*.rb", "ext/thc/*.{c,h,inc,rb}", "ext/thc/depend", "sig/**/*.rbs", "README.md",
                         ".yardopts"], base: __dir__)
  # `rake source` adds libthc's source, which Bundler's git source finds in the checkout.
  spec.extensions = ["ext/thc/extconf.rb"]
  spec.add_dependency "ffi", "~> 1.15"
end
