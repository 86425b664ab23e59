# frozen_string_literal: true

require_relative "lib/thc/version"

Gem::Specification.new do |spec|
  spec.name = "thc"
  spec.version = THC::VERSION
  spec.authors = ["The libthc contributors"]
  spec.summary = "Typed storages and kernels on CUDA, OpenCL and the host"
  spec.description = "GPU memory for Ruby through libthc: storages that behave as Arrays do, npy and " \
                     "safetensors files, OpenCL's vector values, and kernels written in Ruby."
  spec.required_ruby_version = ">= 3.1"
  spec.metadata["rubygems_mfa_required"] = "true"

  spec.files = Dir.glob(["lib/**/*.rb", "ext/thc/*.{c,h,inc,rb}", "ext/thc/depend", "sig/**/*.rbs", "README.md",
                         ".yardopts"], base: __dir__)
  # `rake source` adds libthc's source, which Bundler's git source finds in the checkout.
  spec.extensions = ["ext/thc/extconf.rb"]
  spec.add_dependency "ffi", "~> 1.15"
end
