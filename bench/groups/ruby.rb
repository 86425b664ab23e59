# frozen_string_literal: true

# Prints the figures of ruby.py. "bare" is the same C call through FFI and nothing else, on arguments
# that are ready; for a bulk transfer that is the rate of C.

require "thc"

BYTES = 128 << 20
DEVICE = THC::Device.default

# These calls keep the GVL, which is the quickest way through FFI.
BARE = Module.new do
  extend FFI::Library
  ffi_lib(*THC::Native.ffi_libraries.map(&:name))
  attach_function :thc_storage_new, %i[pointer int32 int64 pointer pointer], :pointer
  attach_function :thc_storage_release, [:pointer], :void
  attach_function :thc_storage_read, %i[pointer int64 int64 pointer pointer], :pointer
  attach_function :thc_storage_write, %i[pointer int64 int64 pointer pointer], :pointer
  attach_function :thc_storage_fill, %i[pointer int64 int64 pointer int64 pointer], :pointer
  attach_function :thc_kernel_launch, %i[pointer pointer], :pointer
end

# The works take turns, so that a busy machine slows them alike. Gives the least seconds a call of each.
def race(count, calls, *works)
  rounds = Array.new(count) do
    works.map do |work|
      start = Process.clock_gettime(Process::CLOCK_MONOTONIC)
      calls.times(&work)
      DEVICE.synchronize
      (Process.clock_gettime(Process::CLOCK_MONOTONIC) - start) / calls
    end
  end
  rounds.transpose.map(&:min)
end

def report(name, figures) = %w[gem bare].zip(figures) { |who, figure| puts "#{who} #{name}\t#{figure}" }

def latency(name, *works)
  report("us #{name}", race(100, 500, *works).map { _1 * 1e6 })
end

def rate(name, *works) = report("GB/s #{name}", race(15, 1, *works).map { BYTES / 1e9 / _1 })

floats = THC::FloatStorage.new(16)
cell = FFI::MemoryPointer.new(:float)
floats.with_native do |raw|
  latency("get", proc { floats[3] }, proc { BARE.thc_storage_read(raw, 3, 1, cell, nil) })
  latency("set", proc { floats[3] = 0.5 }, proc { BARE.thc_storage_write(raw, 3, 1, cell, nil) })
  latency("fill 16 floats", proc { floats.fill(0.5) }, proc { BARE.thc_storage_fill(raw, 0, 16, cell, 4, nil) })
end

made = FFI::MemoryPointer.new(:pointer)
device = DEVICE.to_ptr
bare_new = proc do
  BARE.thc_storage_new(device, THC::Native::THC_FLOAT32, 16, nil, made)
  raw = made.read_pointer
  BARE.thc_storage_fill(raw, 0, 16, cell, 4, nil)
  BARE.thc_storage_release(raw)
end
latency("new and close", proc { THC::FloatStorage.new(16).close }, bare_new)

scale = THC::Kernel.new { (parameter(:float) * input(:float)).then { output(:float).write(_1) } }
tensor = floats.with_native { |raw| THC.const_get(:Call).tensor(raw, floats.shape) }
arguments = THC::Native::KernelArguments.new
{ input_count: 1, output_count: 1, parameter_bytes: 4, inputs: tensor, outputs: tensor, parameters: cell }
  .each { |field, value| arguments[field] = value }
scale.with_native do |raw|
  latency("launch", proc { scale.call(0, floats, floats) }, proc { BARE.thc_kernel_launch(raw, arguments) })
end

bytes = THC::ByteStorage.new(BYTES)
text = "x" * BYTES
memory = FFI::MemoryPointer.new(BYTES).put_bytes(0, text)
bytes.with_native do |raw|
  rate("write a String", proc { bytes.write(text) }, proc { BARE.thc_storage_write(raw, 0, BYTES, text, nil) })
  rate("read into a pointer", proc { bytes.read(into: memory) },
       proc { BARE.thc_storage_read(raw, 0, BYTES, memory, nil) })
  fresh = proc { FFI::MemoryPointer.new(1, BYTES, false) { BARE.thc_storage_read(raw, 0, BYTES, _1, nil) } }
  rate("read into new memory", proc { bytes.to_bytes.clear }, fresh)
end
