# shellcheck shell=bash
# Packages: ruby ruby-dev rake make ruby-ffi ruby-minitest
# The gem's tests, which also check the examples in examples/ruby.

$full || keep_quick_backends
export THC_LIBRARY=$build/abi/libthc.so
check 'the C core compiles' rake -C bindings/ruby compile
on_each_backend count 'the Ruby gem' ruby -w -I bindings/ruby/lib bindings/ruby/test/all.rb
check 'the signatures match the gem' ruby -I bindings/ruby/lib bindings/ruby/test/signatures.rb
