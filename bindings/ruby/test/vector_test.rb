# frozen_string_literal: true

require_relative "test_helper"

class VectorTest < THCTest
  def test_a_vector_answers_as_an_ffi_struct_does
    vector = THC::Float3.new(1, 2)
    vector[:s2] = vector[:y]
    assert_equal [[1, 2, 2], 16, 16], [vector.to_a, THC::Float3.size, THC::Float3.alignment]
    assert_raises(ArgumentError) { vector[:s3] }
    kernel = THC::Kernel.new { parameter(:float).then { output(:float).write(_1) } }
    assert_equal [2], kernel.call(THC::Float1.new(2), THC::FloatStorage[0]).to_a
    assert_raises(TypeError) { kernel.call(vector, THC::FloatStorage[0]) }
  end

  LANE_BYTES = { Char: 1, UChar: 1, Short: 2, UShort: 2, Half: 2, Int: 4, UInt: 4, Float: 4,
                 Long: 8, ULong: 8, Double: 8 }.freeze

  # Structs with the names and layouts of opencl_ruby_ffi's.
  module OpenCL
    Float2 = Class.new(FFI::Struct) { layout :s0, :float, :s1, :float }
    Int2 = Class.new(FFI::Struct) { layout :s0, :int32, :s1, :int32 }
  end

  def each_class
    LANE_BYTES.each { |lane, bytes| [1, 2, 3, 4, 8, 16].each { yield THC.const_get("#{lane}#{_1}"), _1, bytes } }
  end

  def text_in_c(vector)
    code = THC::Storage.for(vector.class.type).new.with_native do |storage|
      THC::Native::StorageInfo.new.tap { THC::Native.thc_storage_get_info(storage, _1) }[:type]
    end
    text = FFI::MemoryPointer.new(THC::Native::THC_MAX_VECTOR_TEXT_BYTES)
    THC::Native.thc_vector_format(code, vector.size, vector, text, text.size, FFI::MemoryPointer.new(:int64))
    text.read_string
  end

  def test_text
    assert_equal "Double4{ 1.0, 2.5, 0.0, 0.0 }", THC::Double4.new(1, 2.5).to_s
    assert_equal "#<THC::Double4: 1.0, 2.5, 0.0, 0.0>", THC::Double4.new(1, 2.5).inspect
    odd = THC::Double8.new(0.1, 1e15, 1e16, 1e-5, -0.0, Float::NAN, -Float::INFINITY, 1_234_567_890_123_456.8)
    assert_equal text_in_c(odd), odd.to_s
  end

  def test_every_class_has_opencls_size_and_the_librarys_text
    each_class do |vector_class, width, bytes|
      vector = vector_class.new(*1..width)
      assert_equal [bytes * (width == 3 ? 4 : width), text_in_c(vector)], [vector.to_bytes.size, vector.to_s]
    end
  end

  def test_every_class_fills_and_is_read_from_a_storage
    each_class do |vector_class, width, bytes|
      vector = vector_class.new(*1..width)
      storage = THC::Storage.for(vector_class.type).new(3 * vector_class.bytesize / bytes, vector)
      assert_equal [vector] * 4, [*storage.vectors(vector_class), storage.vector(vector_class, -1)]
    end
  end

  def test_vectors_make_a_storage_with_a_shape
    storage = THC::DoubleStorage[THC::Double2.new(1, 2), THC::Double2.new(3)]
    assert_equal [[2, 2], [1, 2, 3, 0]], [storage.shape, storage.to_a]
    assert_raises(TypeError) { storage.fill(THC::Float2.new) }
    assert_raises(TypeError) { storage.write([THC::Double2.new, THC::Double1.new]) }
    assert_raises(IndexError) { storage.vector(THC::Double2, 2) }
    assert_raises(ArgumentError) { storage.vectors(THC::Double8) }
  end

  def test_lanes_are_named_and_checked
    vector = THC::UChar16.new
    vector.sf = 255
    vector.y = 2
    assert_equal [255, 2, 2], [vector[-1], vector.s1, vector.y]
    assert_raises(RangeError) { vector.x = 300 }
    assert_raises(IndexError) { vector[16] = 1 }
    assert_raises(FrozenError) { vector.freeze.x = 1 }
    assert_raises(FrozenError) { THC::UChar16.view(vector).x = 1 }
    assert_raises(ArgumentError) { THC::Int2.new(1, 2, 3) }
    refute_respond_to THC::Int2.new, :z
  end

  def test_half_lanes_are_real_numbers
    assert_equal [1.5, [0x3e00].pack("S")], THC::Half1.new(1.5).then { [_1.x, _1.to_bytes] }
  end

  def test_vectors_are_values
    vector = THC::Float2.new(1, 2)
    vector.dup.x = 5
    assert_equal :found, { THC::Float2.new(1, 2) => :found }[vector]
    assert_equal vector, Marshal.load(Marshal.dump(vector))
    refute_equal vector, THC::Double2.new(1, 2)
  end

  def test_a_view_uses_the_given_memory
    memory = FFI::MemoryPointer.new(:int32, 3)
    THC::Int2.view(memory + 4).y = 7
    assert_equal [0, 0, 7], memory.read_array_of_int32(3)
    assert_raises(IndexError) { THC::Int4.view(memory) }
    assert_raises(ArgumentError) { THC::Int4.view(FFI::Pointer::NULL) }
  end

  module Mine
    class Float2 < THC::Double2; end
  end

  def test_a_subclass_goes_by_its_layout_and_not_its_name
    assert_equal [1, 2], THC::DoubleStorage.new(2, Mine::Float2.new(1, 2)).to_a
  end

  def test_opencl_ruby_ffis_structs_are_accepted
    struct = OpenCL::Float2.new.tap { _1[:s1] = 2.5 }
    assert_equal THC::Float2.new(0, 2.5), THC::Float2.from(struct)
    assert_equal [0, 2.5, 0, 2.5], THC::FloatStorage.new(4, struct).to_a
    assert_raises(TypeError) { THC::Float2.from(OpenCL::Int2.new) }
  end
end
