# frozen_string_literal: true

require_relative "test_helper"

class KernelTest < THCTest
  def saxpy
    THC::Kernel.new(:saxpy) do
      a = parameter(:float)
      x = input(:float)
      y = input(:float)
      output(:float).write((a * x) + y)
    end
  end

  # What one thread computes, for each of `count` columns.
  def computed(type, count = 1, **shaping, &)
    lanes = type.is_a?(Class) ? type.width : 1
    kernel = THC::Kernel.new { |k| k.output(type, **shaping).then { |out| out.write(k.instance_exec(&)) } }
    kernel.call(THC::Storage.for(lanes > 1 ? type.type : type).new(count * lanes)).to_a
  end

  def test_saxpy_takes_its_arguments_in_the_order_of_declaration
    ys = THC::FloatStorage.new([3, 100], 1)
    assert_same ys, saxpy.prepare.call(2, THC::FloatStorage.from(0...300), ys, ys)
    assert_equal (1..599).step(2).to_a, ys.to_a
    assert_equal "saxpy", saxpy.name
  end

  def test_a_type_error_points_at_the_users_line
    error = assert_raises(THC::KernelError) { computed(:float) { float(1) % float2(1, 2) } }
    assert_includes error.message, "#{__FILE__}:#{__LINE__ - 1}"
    assert error.backtrace.first.start_with?("#{__FILE__}:#{__LINE__ - 2}:"), error.backtrace.first
    assert_match(/float2/, error.message)
  end

  def test_a_loop_needs_a_lambda
    assert_fails(THC::KernelError, /lambda/) { computed(:int) { while_(column) { nil } } }
  end

  def test_other_misuse_is_a_kernel_error
    escaped = nil
    computed(:int) { escaped = column }
    [proc { "text" }, proc { uchar(300) }, proc { column.x }, proc { else_ { nil } }, proc { escaped },
     proc { escaped + 1 }, proc { sin(1.0, 2.0) }, proc { column.value = 1 }, proc { array(:int, 2)[2] }].each do |body|
      assert_fails(THC::KernelError, /#{File.basename(__FILE__)}/) { computed(:int, &body) }
    end
    assert_raises(THC::KernelError) { THC::Kernel.new { output(:int) } }
  end

  def test_wrong_arguments_are_refused
    floats = THC::FloatStorage.new(2)
    kernel = saxpy
    assert_fails(ArgumentError, /parameter, input, input, output/) { kernel.call(floats) }
    assert_raises(TypeError) { kernel.call(1, [1], floats, floats) }
    assert_raises(TypeError) { kernel.call(floats, floats, floats, floats) }
    assert_raises(THC::Error) { kernel.call(1, THC::IntStorage.new(2), floats, floats) }
    assert_raises(FrozenError) { kernel.call(1, floats, floats, floats.dup.freeze) }
    assert_raises(THC::ClosedError) { kernel.call(1, floats.dup.tap(&:close), floats, floats) }
    assert_raises(THC::ClosedError) { kernel.tap(&:close).call(1, floats, floats, floats) }
  end

  def test_rubys_numbers_adapt_to_their_neighbours
    assert_equal [0.1 * 3], computed(:double) { 0.1 * (column + 3).to(:double) }
    assert_equal [(2**64) - 1], computed(:ulong) { (2**64) - 1 }
    assert_equal [0], computed(:long) { (column.to(:uint) + 1) + 0xffffffff }
  end

  def test_operators_builtins_and_swizzles
    found = computed(THC::Int4) do
      v = variable(float4(float2(3, 4), 0.5, -1))
      v.zw = v.yx * 2
      int4(length(v.xy).to(:int), v.zw.to(:int), (v.s0**2).to(:int))
    end
    assert_equal [5, 8, 6, 9], found
    found = computed(THC::Int4) do
      int4((column - 7) / 2, float(1).as(:int) >> 23, (column < 1).and(!column) + (column != 5).or(false),
           clamp(~column, 0, 5))
    end
    assert_equal [-3, 127, 2, 0], found
  end

  def test_source_and_expressions_can_be_read
    assert_equal([true, false], %i[cuda opencl].map { saxpy.source(_1).include?("__global__") })
    text = nil
    computed(:float) { sqrt(float(2)).tap { text = _1.to_s } }
    assert_equal "sqrt(2.0f)", text
  end

  def test_branches_and_loops
    found = computed(:int, 4) do
      total = variable(:int)
      for_(0, 100) do |i|
        if_(i == 1) { next_ }.elsif_(i > column + 1) { break_ }.else_ { total.value += i }
      end
      while_(-> { total < 8 }) { total.value = (total * 2) + 1 }
      scope { for_(3, 1, -1) { |i| total.value += 100 * i } }
      total
    end
    assert_equal [515, 511, 511, 509], found
  end

  def test_a_stencil_with_a_constant_array_sees_zeros_beyond_the_border
    kernel = THC::Kernel.new do
      image = input(:float, axes: 2)
      taps = constant(:float, [[1, 2], [3, 4]])
      out = output(:float, axes: 2)
      out[row, column] = [0, 1].product([0, 1]).sum { |r, c| taps[r, c] * image[row + r, column + c] }
    end
    assert_equal [30, 14, 11, 4], kernel.call(THC::FloatStorage[[1, 2], [3, 4]], THC::FloatStorage.new([2, 2])).to_a
  end

  def test_a_histogram_through_local_memory_barriers_and_atomics
    test = self
    kernel = THC::Kernel.new do
      bytes = input(:byte)
      counts = output(:int)
      global_threads(bytes).local_threads(1, 64)
      bins = array(:int, local_columns, local: true, volatile: true)
      bins[local_column] = 0
      sync_local
      bin = pointer_to(bins[bytes])
      test.assert_equal [:int, 1, :local, true], [bin.type, bin.width, bin.space, bin.volatile?]
      if_(column < bytes.columns) { atomic_inc(bin) }
      sync_local
      atomic_add(counts.at(local_column), bins[local_column])
    end
    values = Array.new(1000) { (_1**2) % 61 }
    counts = kernel.call(THC::ByteStorage.from(values), THC::IntStorage.new(64))
    assert_equal Array.new(64) { values.count(_1) }, counts.to_a
  end

  def test_tensors_are_reached_by_element
    kernel = THC::Kernel.new do
      source = input(:int, tensor: 5, interleaved: true)
      planes = output(:int, tensor: 5)
      each_element(5) do |element|
        planes.write(variable(source, source.read(element: tensor_elements - 1 - element), element: true), element:)
      end
    end
    assert_equal [4, 9, 3, 8, 2, 7, 1, 6, 0, 5], kernel.call(THC::IntStorage.from(0..9), THC::IntStorage.new(10)).to_a
  end

  def test_parameters_complex_and_colour_fields_and_several_outputs
    kernel = THC::Kernel.new do
      colour = parameter(:char) * parameter(THC::Float4)
      number = input(:float, form: :complex, axes: 0)
      output(:byte, form: :colour).write(colour + THC::Float4.new(0, 0, 1))
      output(:float, form: :complex, axes: 2).write(number.yx)
    end
    outputs = kernel.call(2, [0.5, 0.1], THC::FloatStorage[1, 2], THC::ByteStorage.new([1, 1, 4]),
                          THC::FloatStorage.new([2, 1, 1]))
    assert_equal [[255, 51, 255, 255], [2, 1]], outputs.map(&:to_a)
  end

  def test_variants_are_timed_or_forced
    kernel = THC::Kernel.new do
      out = output(:int)
      variant(:one) { out.write(1) }
      variant(:two) { out.write(2) }
    end
    ints = THC::IntStorage.new(1)
    assert_equal [%w[one two], [2]], [kernel.variants, kernel.call(ints, variant: :two).to_a]
    assert_equal kernel.fastest_variant(ints, retime: true), kernel.variants[kernel.call(ints)[0] - 1]
    assert_raises(ArgumentError) { kernel.call(ints, variant: :three) }
  end

  def test_a_call_keeps_nothing_of_the_one_before
    kernel = saxpy
    long = THC::FloatStorage.new(8, 1)
    THC::Stream.open { |stream| stream.use { kernel.call(2, long, long, long) } }
    assert_raises(TypeError) { kernel.call(9, long, long, nil) }
    assert_equal [7], kernel.call(3, THC::FloatStorage[2], THC::FloatStorage[1], THC::FloatStorage[0]).to_a
    assert_equal [3] * 8, long.to_a
  end

  SOURCES = { cuda: "__global__ void put(int* out, int value) { out[threadIdx.x] = value; }",
              opencl: "kernel void put(global int* out, int value) { out[get_local_id(0)] = value; }" }.freeze

  def test_a_hand_written_kernel_runs_or_gives_the_compilers_log
    return assert_raises(THC::UnsupportedError) { THC::RawKernel.new("", "put") } if device.backend == :host

    ints = THC::IntStorage.new(3)
    THC::RawKernel.new(SOURCES.fetch(device.backend), "put").call(ints, THC::Int1.new(7), groups: 1, threads: 2)
    assert_equal [7, 7, 0], ints.to_a
    assert_fails(THC::CompileError, /nonsense/) { THC::RawKernel.new("nonsense here", "put") }
  end
end
