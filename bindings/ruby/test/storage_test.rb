# frozen_string_literal: true

require_relative "test_helper"
require "json"
require "yaml"

class StorageTest < THCTest
  EXTREMES = {
    byte: [0, 255], char: [-128, 127], short: [-32_768, 32_767], ushort: [0, 65_535],
    int: [-(2**31), (2**31) - 1], uint: [0, (2**32) - 1], long: [-(2**63), (2**63) - 1], ulong: [0, (2**64) - 1],
    half: [-65_504.0, 2.0**-24], bfloat16: [-2.0**127, 2.0**-133], float: [-2.0**127, 2.0**-149],
    double: [-Float::MAX, Float::MIN], bool: [false, true]
  }.freeze

  def test_fills_sets_and_resizes
    bytes = THC::ByteStorage.new(4).fill(7)
    bytes[-1] = 9
    assert_equal [7, 7, 7, 9, 0, 0], bytes.resize(6).to_a
    assert_equal [[7, 7], [1, 2]], [bytes.resize([1, 2]).to_a, bytes.shape]
    assert_empty bytes.resize(0)
  end

  def test_every_type_holds_its_extremes
    EXTREMES.each do |type, values|
      storage = THC::Storage.for(type).from(values)
      assert_equal [type, values, values], [storage.type, storage.to_a, [storage[0], storage[1]]]
      storage[0] = values[1]
      assert_equal [values[1]] * 2, storage.to_a
    end
  end

  def test_a_new_storage_is_zero_even_in_reused_memory
    THC::IntStorage.new(100, 5).close
    assert_equal [0] * 100, THC::IntStorage.new(100).to_a
    assert_equal [false], THC::BoolStorage.new(1).to_a
  end

  def test_a_block_gives_the_elements_of_a_new_storage
    assert_equal THC::IntStorage[[0, 1], [4, 9]], THC::IntStorage.new([2, 2]) { _1**2 }
    assert_raises(ArgumentError) { THC::IntStorage.new(2, 1) { 3 } }
  end

  def test_floats_near_the_largest_round_alike_by_every_route
    values = [3.4028235e38, -3.4028235e38, -Float::INFINITY, 1]
    expected = THC::DoubleStorage.from(values).to(:float).to_a
    assert_equal [true, true, false, true], expected.map(&:finite?)
    assert_equal expected, THC::FloatStorage.from(values).to_a
    assert_equal(expected, values.map { THC::FloatStorage.new(1, _1)[0] })
    assert_equal(expected, values.map { |value| THC::Float1.new.tap { _1.x = value }.x })
  end

  def test_values_that_do_not_fit_are_refused_and_change_nothing
    EXTREMES.select { |_, values| values.all?(Integer) }.each do |type, (lowest, highest)|
      storage = THC::Storage.for(type)[1, 2]
      assert_fails(RangeError, /#{highest + 1}.*#{highest}/) { storage[0] = highest + 1 }
      assert_raises(RangeError) { storage.fill(lowest - 1) }
      assert_raises(RangeError) { storage.write([0, highest + 1]) }
      [1.5, nil, "1"].each { |value| assert_raises(TypeError) { storage.write([0, value]) } }
      assert_equal [1, 2], storage.to_a
    end
    %i[float half bool].each { |type| assert_raises(TypeError) { THC::Storage.for(type)["1"] } }
  end

  def test_halves_are_rounded_once_as_the_library_rounds_them
    random = Random.new(1)
    values = Array.new(2000) { random.rand(-2.0..2.0) * (2.0**random.rand(-28..14)) }
    values += [1 + (2.0**-11) + (2.0**-40), 1 + (2.0**-11), 65_519.9, -1e-30, -0.0, 1e-40]
    doubles = THC::DoubleStorage.from(values, device: :host)
    %i[half bfloat16].each { assert_equal doubles.to(_1).to_bytes, THC::Storage.for(_1).from(values).to_bytes }
    assert_predicate THC::HalfStorage[Float::NAN][0], :nan?
  end

  def test_a_finite_value_does_not_become_infinite
    { half: 70_000, bfloat16: 1e39, float: 1e39, double: 10**400 }.each do |type, value|
      storage = THC::Storage.for(type)[1]
      [-> { storage.class[value] }, -> { storage[0] = value }, -> { storage.fill(-value) }]
        .each { |write| assert_raises(RangeError, &write) }
      assert_equal [1], storage.to_a
    end
  end

  def test_a_storage_is_converted_with_loss_only_on_request
    bytes = THC::ByteStorage[1, 2]
    floats = THC::FloatStorage[1.7, 300]
    [-> { bytes.write(floats) }, -> { bytes[0..] = floats }, -> { THC::ByteStorage.from(floats) }]
      .each { |write| assert_fails(RangeError, /1\.7/, &write) }
    assert_equal [[1, 2], [1, 255]], [bytes.to_a, bytes.write(floats, conversion: :saturate).to_a]
    assert_raises(IndexError) { bytes.write(floats, 1) }
  end

  def test_two_integers_are_not_a_row_and_a_column
    matrix = THC::FloatStorage[[1, 2, 3], [4, 5, 6]]
    [-> { matrix[1, 2] = 9 }, -> { matrix[1, 0] = 9 }, -> { matrix[1, 2] }]
      .each { |use| assert_fails(ArgumentError, /range.*THC\.array/, &use) }
    assert_equal [[1, 2, 3, 4, 5, 6], [2, 3]], [matrix.to_a, matrix.slice(1, 2).to_a]
  end

  def test_sums_of_integers_are_exact
    { long: [1_700_000_000 * (10**9), -(2**63)], int: [(2**31) - 1], ulong: [(2**64) - 1] }.each do |type, values|
      values.each do |value|
        storage = THC::Storage.for(type).new(6, value)
        assert_equal [6 * value, 6 * (value**2)], [storage.sum, storage.dot(storage)]
      end
    end
  end

  def test_json_and_yaml_hold_the_elements_and_from_keeps_the_shape
    matrix = THC::HalfStorage.new([2, 4]) { _1 }
    assert_equal({ "e" => [[0, 1, 2, 3], [4, 5, 6, 7]], "v" => [1, 2] },
                 JSON.parse(JSON.generate(e: matrix, v: THC::Int2.new(1, 2))))
    assert_equal "[[],[]]", THC::IntStorage.new([2, 0]).to_json
    [matrix, THC::BoolStorage.new([], true), THC::IntStorage.new([0, 3]), THC::Float3.new(1, 2)].each do |value|
      assert_equal value, YAML.safe_load(YAML.dump(value), permitted_classes: [value.class])
    end
    assert_same device, THC::Device[YAML.safe_load(YAML.dump(device))]
    assert_raises(TypeError) { YAML.dump(THC::Stream.new) }
    assert_equal THC::FloatStorage[[0, 1, 2, 3], [4, 5, 6, 7]], THC::FloatStorage.from(matrix)
  end

  def test_likely_mistakes_name_their_cause
    ints = THC::IntStorage[1, 2, 3]
    assert_equal [5, 5, 3], ints.scatter([0, 1], 5).to_a
    assert_fails(TypeError, /indices/) { ints.gather(1) }
    %i[sum min max].each { |name| assert_fails(ArgumentError, /THC\.array/) { ints.public_send(name, axis: 0) } }
    assert_fails(ArgumentError, /opencl:x/) { THC::IntStorage.new(1, device: "opencl:x") }
  end

  def test_indexing_agrees_with_array
    array = [10, 11, 12, 13]
    storage = THC::IntStorage.from(array)
    ends = [-6, -4, -1, 0, 2, 4, 5]
    cases = ends.map { [_1] } + ends.product(ends) +
            [nil, *ends].product([nil, *ends], [true, false]).map { [Range.new(*_1)] }
    cases.each do |arguments|
      found = storage[*arguments]
      assert_equal [array[*arguments]], [found.is_a?(THC::Storage) ? found.to_a : found], arguments.inspect
    end
    assert_equal [10, 13, [10, 11], [12, 13]], [storage.first, storage.last, storage.first(2), storage.last(2)]
    assert_equal [13, :none, 18], [storage.fetch(-1), storage.fetch(4, :none), storage.fetch(9) { _1 * 2 }]
  end

  def test_bad_indices_and_sizes_raise_as_in_ruby
    storage = THC::IntStorage.new(4)
    assert_fails(IndexError, /index 4.* 4/) { storage[4] = 1 }
    assert_raises(IndexError) { storage.fetch(-5) }
    assert_raises(IndexError) { storage.write([1, 2], 3) }
    assert_raises(IndexError) { storage.view(5..) }
    assert_raises(TypeError) { storage["0"] }
    assert_raises(TypeError) { storage.first([1]) }
    assert_raises(ArgumentError) { storage.fetch(9, 1, 2) }
    assert_raises(ArgumentError) { THC::IntStorage.new(-1) }
    assert_raises(ArgumentError) { THC::IntStorage.new([1] * 33) }
    assert_raises(RangeError) { THC::IntStorage.new(2**64) }
    assert_raises(TypeError) { THC::Storage.new(1) }
    assert_fails(ArgumentError, /:quad.*:half/) { storage.to(:quad) }
  end

  def test_a_range_is_filled_or_copied_into
    storage = THC::IntStorage.new(6)
    storage[1..2] = 5
    storage[3, 2] = [6, 7]
    storage[-1..] = THC::FloatStorage[8]
    assert_raises(ArgumentError) { storage[0..1] = [1, 2, 3] }
    assert_equal [0, 5, 5, 6, 7, 8], storage.to_a
  end

  def test_a_write_past_the_end_is_refused_and_not_cut_short
    storage = THC::IntStorage.new(3)
    [-> { storage.fill(1, 1, 3) }, -> { storage.fill(1, 0..3) }, -> { storage[1, 9] = [1, 2] }]
      .each { |write| assert_raises(IndexError, &write) }
    assert_equal [2, 0, 1], storage.fill(1, 2..).fill(2, nil, 1).to_a
  end

  def test_a_view_of_a_range_is_flat_and_a_refused_resize_keeps_the_shape
    storage = THC::IntStorage.new([2, 3])
    assert_equal [[2, 3], [6]], [storage.view(&:shape), storage.view(0.., &:shape)]
    assert_equal [3, 2], storage.reshape(3, 2, &:shape)
    view = storage.view
    assert_raises(THC::InvalidArgumentError) { view.resize(6) }
    assert_equal [2, 3], view.shape
  end

  def test_slices_and_dups_copy_and_views_share
    storage = THC::IntStorage[1, 2, 3, 4]
    [storage[1..2], storage.dup, storage.clone].each { |copy| copy.fill(0).close }
    storage.view(1..2) { |view| view[0] = 9 }
    assert_equal [1, 9, 3, 4], storage.to_a
    assert_equal [[2, 2], 9], storage.reshape(2, 2).then { [_1.shape, _1[1]] }
    assert_raises(ArgumentError) { storage.reshape(3) }
  end

  def test_a_view_pins_its_base_and_outlives_it
    storage = THC::IntStorage[1, 2, 3]
    view = storage.view(1, 2)
    assert_raises(THC::BusyError) { storage.resize(9) }
    storage.close
    assert_equal [2, 3], view.to_a
  end

  def test_a_forgotten_view_does_not_prevent_a_resize
    storage = THC::IntStorage[1, 2, 3]
    leaving_garbage { storage.view(1, 2).size }
    assert_equal 9, storage.resize(9).size
  end

  def test_nested_arrays_give_a_shape
    assert_equal [2, 3], THC::FloatStorage[[1, 2, 3], [4, 5, 6]].to(:int).shape
    assert_raises(ArgumentError) { THC::FloatStorage[[1, 2], [3]] }
    assert_raises(TypeError) { THC::FloatStorage.from([].tap { _1 << _1 }) }
  end

  def test_conversions_saturate_or_wrap
    floats = THC::FloatStorage[-1, 300, Float::NAN, Float::INFINITY]
    assert_equal [0, 255, 0, 255], floats.to(:uint8).to_a
    assert_equal [255, 44, 0, 0], floats.to(:byte, conversion: :torch7).to_a
    assert_equal [:host, -1], floats.to(:int, device: :host).then { [_1.device.backend, _1[0]] }
  end

  def test_enumerates_in_chunks
    storage = THC::IntStorage.from(0...150_000)
    reads = 0
    tracing(:thc_storage_read, before: -> { reads += 1 }) do
      assert_equal(150_000, storage.each_with_index.count { |value, index| value == index })
    end
    assert_equal 3, reads
    assert_equal [150_000, [0, 2]], [storage.each.size, storage.lazy.select(&:even?).first(2)]
  end

  def test_equality_is_by_type_shape_and_value
    assert_equal THC::FloatStorage[0.0, 1], THC::FloatStorage.from([-0.0, 1], device: :host)
    [THC::DoubleStorage[0, 1], THC::FloatStorage[[0, 1]], THC::FloatStorage[0, 2], [0, 1]].each do |other|
      refute_equal THC::FloatStorage[0, 1], other
    end
    assert_equal 2, [THC::IntStorage[1], THC::IntStorage[1]].uniq.size
  end

  def test_packed_strings_go_in_and_out
    storage = THC::ShortStorage.from_bytes([1, -2, 3].pack("s*").freeze)
    assert_equal [-2, 3].pack("s*"), storage.read(1..)
    assert_equal Encoding::BINARY, storage.to_bytes.encoding
    refute_predicate storage.to_bytes, :ascii_only?
    assert_fails(ArgumentError, /3 bytes/) { storage.write("abc") }
    assert_raises(ArgumentError) { THC::ShortStorage.from_bytes("ab", 2) }
  end

  def test_ffi_pointers_go_in_and_out_within_their_bounds
    memory = FFI::MemoryPointer.new(:int32, 3).write_array_of_int32([4, 5, 6])
    storage = THC::IntStorage.from_bytes(memory)
    assert_equal [5, 6, 6], storage.read(1.., into: memory).read_array_of_int32(3)
    assert_raises(ArgumentError) { storage.read(into: memory + 4) }
    assert_raises(ArgumentError) { storage.write(FFI::Pointer.new(memory.address)) }
    assert_raises(THC::InvalidArgumentError) { storage.read(into: FFI::Pointer::NULL) }
    assert_raises(TypeError) { storage.read(into: +"a String") }
    THC::IntStorage.borrow(memory) { |borrowed| borrowed.fill(8) }
    assert_equal [8, 8, 8], memory.read_array_of_int32(3)
  end

  def test_gathers_and_scatters
    storage = THC::LongStorage.from(0...10).scatter([9, 0, -1], [1, 2, 3])
    assert_equal [3, 2, 5], storage.gather([9, 0, -5])
    assert_raises(IndexError) { storage.gather([10]) }
    assert_raises(ArgumentError) { storage.scatter([1, 2], [1]) }
  end

  def test_reductions_agree_with_arrays
    { byte: [200, 7, 255, 255], long: [-(2**40), 3, -1], half: [60_000.0, -0.5, 60_000.0] }.each do |type, values|
      storage = THC::Storage.for(type).from(values)
      expected = [values.sum, values.min, values.max, values.index(values.max)]
      assert_operator expected, :eql?, [storage.sum, storage.min, storage.max, storage.argmax]
      assert_equal [values.max(2), values.sum(&:abs)], [storage.max(2), storage.sum(&:abs)]
    end
    assert_equal [0, nil, nil], THC::IntStorage[].then { [_1.sum, _1.min, _1.argmax] }
    assert_equal [2, 11], [THC::BoolStorage[true, false, true].sum, THC::IntStorage[1, 2].dot(THC::IntStorage[3, 4])]
    assert_raises(ArgumentError) { THC::IntStorage[1].dot(THC::IntStorage[1, 2]) }
  end

  def test_a_frozen_storage_cannot_be_changed
    storage = THC::IntStorage[1, 2].freeze
    [-> { storage[0] = 3 }, -> { storage.fill(3) }, -> { storage.resize(3) }, -> { storage.view.fill(3) }]
      .each { |change| assert_raises(FrozenError, &change) }
    assert_equal [[1, 2], [3, 3]], [storage.to_a, storage.dup.fill(3).to_a]
    assert_nil storage.close
  end

  def test_inspect_is_short
    assert_equal "#<THC::IntStorage 2x50 on #{device} [7, 7, 7, 7, 7, 7, ...]>", THC::IntStorage.new([2, 50], 7).inspect
    assert_match(/\(closed\)/, THC::IntStorage.new(1).tap(&:close).inspect)
  end

  STORED = "\x04\bU:\x16THC::ShortStorage[\bi\x06[\ai\x06i\a\"\t\x01\x00\xFE\xFF".b

  def test_marshal_keeps_its_format
    assert_equal STORED, Marshal.dump(THC::ShortStorage[[1, -2]])
    assert_equal THC::ShortStorage[[1, -2]], Marshal.load(STORED) # rubocop:disable Security/MarshalLoad
  end

  def test_marshal_refuses_other_versions_and_damage
    { "[\bi\x06" => "[\bi\a", "i\a\"" => "i\b\"" }.each do |good, bad|
      assert_raises(THC::FormatError) { Marshal.load(STORED.sub(good, bad)) } # rubocop:disable Security/MarshalLoad
    end
  end

  def test_streams_keep_a_storage_in_order
    pinned = THC::IntStorage.pinned(MIB)
    THC::Stream.open do |stream|
      start = stream.record(timed: true)
      storage = stream.use { THC::IntStorage.new(MIB, 3).tap { assert_same stream, THC::Stream.current } }
      assert_nil THC::Stream.current
      assert_equal [3, 3], pinned.write(storage).last(2)
      assert_operator stream.wait(start).record(timed: true).seconds_since(start), :>=, 0
      assert_predicate start.synchronize, :finished?
      assert_raises(TypeError) { stream.wait(storage) }
    end
  end

  def test_devices_are_found_by_name
    assert_same device, THC::Device[device.to_s]
    assert_includes THC::Device.all, device
    assert_equal ENV.fetch("THC_BACKEND", device.backend.name), device.backend.name
    assert_raises(ArgumentError) { THC::Device[:abacus] }
    assert_fails(IndexError, /99/) { THC::Device["host:99"] }
  end

  def test_the_memory_limit_is_a_number_of_bytes_or_nil
    before = device.memory_limit
    device.memory_limit = 1 << 40
    assert_raises(ArgumentError) { device.memory_limit = -1 }
    assert_equal 1 << 40, device.memory_limit
  ensure
    device.memory_limit = before
  end

  def test_the_raw_layer_works_on_a_lent_storage
    info = THC::Native::StorageInfo.new
    storage = THC::ShortStorage.new(5)
    assert_predicate storage.with_native { THC::Native.thc_storage_get_info(_1, info) }, :null?
    assert_equal [5, THC::Native::THC_INT16, storage.address], [info[:size], info[:type], info[:data].address]
  end

  def test_a_missing_library_is_explained
    errors, status = Open3.capture2e({ "THC_LIBRARY" => path("absent.so") }, RUBY, "-I", LIB, "-rthc", "-e1")
    refute_predicate status, :success?
    assert_match(/absent\.so.*meson install.*THC_LIBRARY/m, errors)
  end
end
