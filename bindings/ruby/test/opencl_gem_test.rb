# frozen_string_literal: true

require_relative "test_helper"

# Against the real opencl_ruby_ffi, where that is installed.
class OpenCLGemTest < THCTest
  def setup
    skip "the back end is not OpenCL" unless device.backend == :opencl
    optional "opencl_ruby_ffi"
  end

  def theirs = @theirs ||= OpenCL.platforms.flat_map(&:devices).first
  def context = @context ||= OpenCL.create_context(theirs)

  def test_its_kernel_takes_our_vector_and_we_work_on_its_buffer
    queue = context.create_command_queue(theirs)
    buffer = context.create_buffer(16)
    program = context.create_program_with_source("kernel void put(global float4* out, float4 v) { *out = v; }").build
    program.create_kernel("put").enqueue_with_args(queue, [1], buffer, THC::Float4.new(1, 2, 3, 4))

    adopted = THC::Device.adopt_opencl(context, theirs)
    floats = THC::FloatStorage.borrow_opencl(buffer, device: adopted)
    THC::Stream.adopt(queue, device: adopted).use { floats[0] = floats[3] * 2 }
    queue.enqueue_read_buffer(buffer, memory = FFI::MemoryPointer.new(16), blocking: true)
    assert_equal [8, 2, 3, 4], memory.read_array_of_float(4)
  end

  def test_its_vector_classes_stand_for_ours
    assert_equal [OpenCL::Double8.size, OpenCL::Float4.size], [THC::Double8.size, THC::Float4.alignment]
    floats = THC::FloatStorage[1, 2, 3, 4]
    assert_equal [[OpenCL::Float2, 2], [OpenCL::Float2, 4]], floats.vectors(OpenCL::Float2).map { [_1.class, _1[:s1]] }
    kernel = THC::Kernel.new do
      scaled = parameter(OpenCL::Float4) * parameter(:float)
      output(OpenCL::Float4).write(scaled)
    end
    assert_equal [2, 4, 6, 0], kernel.call(OpenCL::Float4.new(1, 2, 3, 0), OpenCL::Float1.new(2), floats).to_a
  end
end
