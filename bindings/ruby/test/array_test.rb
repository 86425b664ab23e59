# frozen_string_literal: true

require_relative "test_helper"
require "json"
require "yaml"

# The library's own tests compare each operation with NumPy. These are about how Ruby spells them.
class ArrayTest < THCTest
  def matrix = THC.array([[1, 2, 3], [4, 5, 6]], type: :float)

  def test_values_give_the_shape_and_the_type
    { [[1, 2]] => [:long, [1, 2]], [1, 2.5] => [:double, [2]], [true] => [:bool, [1]], 7 => [:long, []],
      [2**63] => [:ulong, [1]], [] => [:double, [0]], [[], []] => [:double, [2, 0]] }.each do |values, (type, shape)|
      array = THC.array(values)
      assert_equal [type, shape, values, device], [array.type, array.shape, array.to_a, array.device]
    end
    assert_equal [[1, 2, 3], [1, 2]], [THC.array(1..3).to_a, THC.array([true, 2]).to_a]
    assert_equal [matrix.flip(0), :double], [THC.array([matrix[1], matrix[0]]), THC.zeros(1, type: nil).type]
    assert_raises(RangeError) { THC.array([300], type: :byte) }
    assert_raises(ArgumentError) { THC.array([[1], [2, 3]]) }
    ["1", ["1"], [nil]].each { |values| assert_raises(TypeError) { THC.array(values) } }
  end

  def test_constructors
    assert_equal [[0, 0], [[1], [1]], [7, 7]], [THC.zeros(2), THC.ones([2, 1]), THC.full(2, 7)].map(&:to_a)
    assert_equal [[0, 1, 2], [1, 3], [0, 0.5, 1], [0, 0.5], [[0, 1], [0, 0]]],
                 [THC.arange(3), THC.arange(1, 5, 2), THC.linspace(0, 1, 3), THC.linspace(0, 1, 2, endpoint: false),
                  THC.eye(2, 2, 1)].map(&:to_a)
    assert_equal %i[half host], THC.zeros(1, type: :half, device: :host).then { [_1.type, _1.device.backend] }
  end

  def test_every_operation_of_the_table_is_a_method
    Array.new(THC::Native.thc_operation_count) do |index|
      info = THC::Native::OperationInfo.new.tap { THC::Native.thc_operation_get_info(index, _1) }
      name = info[:name].read_string
      assert name == "slice" || [matrix, THC, THC::Random.new].any? { _1.respond_to?(name) }, name
    end
  end

  def test_operators_take_numbers_on_either_side
    x = THC.array([1, 2, 4])
    { -> { x + 1 } => [2, 3, 5], -> { 1 - x } => [0, -1, -3], -> { 2.0 / x } => [2, 1, 0.5], -> { 2**x } => [2, 4, 16],
      -> { x / 2 } => [0.5, 1, 2], -> { (-x).div(3) } => [-1, -1, -2], -> { -x % 3 } => [2, 1, 2],
      -> { x * Rational(1, 2) } => [0.5, 1, 2], -> { x + [1, 0, 1] } => [2, 2, 5], -> { 6 & (x << 1) } => [2, 4, 0],
      -> { 1 < x } => [false, true, true], -> { ~x.eq(2) & (x <= 2) } => [true, false, false] } # rubocop:disable Style/YodaCondition
      .each { |formula, values| assert_equal values, formula.call.to_a }
    assert_raises(TypeError) { x + nil }
    assert_raises(TypeError) { x.sum(axis: false) }
    assert_raises(RangeError) { x + (2**64) }
    assert_raises(RangeError) { x.astype(:byte) + 300 }
    assert_raises(RangeError) { x.astype(:byte).assign(x * 100).to_a }
  end

  def test_whole_reductions_are_numbers_and_others_stay_on_the_device
    x = matrix
    assert_equal [21, 6, 5, true, 14], [x.sum, x.max, x.argmax, (x > 5).any?, x[0].matmul(x[0])]
    assert_equal [[5, 7, 9], [[6], [15]], x.to_a, [1, 1]],
                 [x.sum(axis: 0), x.sum(axis: -1, keepdims: true), x.sum(axis: []),
                  x.var(axis: 1, correction: 1)].map(&:to_a)
    assert_equal [[-1, -1, -1], [1, 1, 1]], ((x - x.mean(axis: 0)) / x.std(axis: 0)).to_a
    assert_fails(ArgumentError, /axis:/) { x.var(0) }
    assert_fails(ArgumentError, /no dim:/) { x.sum(dim: 0) }
    assert_fails(THC::InvalidArgumentError, /2, 3/) { x + x.transpose }
  end

  def test_shapes_axes_and_counts_follow_the_operands
    x = matrix
    assert_equal [[3, 2], [3, 2], [2, 1, 3], [4, 2, 3], [4, 3], [2, 3, 2]],
                 [x.reshape(-1, 2), x.transpose([1, 0]), x.expand_dims(1), x.broadcast_to([4, 2, 3]),
                  THC.concat([x, x]), THC.stack([x, x], axis: -1)].map(&:shape)
    row = THC.array([3, 1, 2])
    { row.roll(1) => [2, 3, 1], x.roll(1, axis: 0) => x.flip(0).to_a, row.pad(1, value: 9) => [9, 3, 1, 2, 9],
      row.pad([0, 1], mode: :edge) => [3, 1, 2, 2], row.sort(descending: true) => [3, 2, 1], row.cumsum => [3, 4, 6],
      row.sort.searchsorted([2], side: :right) => [2], row.bincount(minlength: 5) => [0, 1, 1, 1, 0],
      row.bincount(weights: [1, 2, 3]) => [0, 2, 3, 1], row.clip(2..) => [3, 2, 2], row.clamp(nil, 2) => [2, 1, 2],
      THC.where(row > 1, row, 0) => [3, 0, 2], row.dup.add_at([0, 0], 1) => [5, 1, 2] }
      .each { |array, values| assert_equal values, array.to_a }
    assert_equal [[[3, 2], [0, 2]], [[1], [2]]], [row.top_k(2).map(&:to_a), x.eq(6).nonzero.map(&:to_a)]
  end

  def test_ranges_agree_with_rubys_arrays
    values = [10, 11, 12, 13]
    x = THC.array(values)
    ends = [nil, -4, -2, -1, 0, 2, 3]
    ends.product(ends, [true, false]).map { Range.new(*_1) }.each do |range|
      assert_equal values[range], x[range].to_a, range.inspect
      assert_equal values[range.step(2)], x[range.step(2)].to_a, range.inspect if range.begin || range.end
    end
    { (-1..).step(-1) => [13, 12, 11, 10], (2..0).step(-1) => [12, 11, 10], (2...0).step(-1) => [12, 11],
      (3..1).step(-2) => [13, 11], (2..99) => [12, 13] }.each { |range, found| assert_equal found, x[range].to_a }
  end

  def test_indices_lists_and_masks
    x = matrix
    assert_equal [6, 4], [x[1, 2], x[-1][0]]
    { x[0.., 1] => [2, 5], x[x > 2] => [3, 4, 5, 6], x[[1, 1], 0] => [4, 4], x[[]] => [],
      x[0.., [true, false, true]] => [[1, 3], [4, 6]], x[nil, 0, 1.., nil] => [[[2], [3]]] }
      .each { |array, values| assert_equal values, array.to_a }
    assert_raises(IndexError) { x[2] }
    assert_raises(IndexError) { x[[2]].to_a }
    assert_raises(IndexError) { x[0.., [true]] }
    assert_raises(TypeError) { x[0.5..] }
    assert_fails(TypeError, /x\.eq/) { x[x == 1] }
    assert_fails(ArgumentError, /take_along_axis/) { x[[0], [1]] }
  end

  def test_writes_reach_the_array_through_views
    x = matrix
    x[0, 0..] = 9
    x[1, 2] = 0
    x[x.eq(4)] = -1
    x[0.., [1]] = [[7], [8]]
    x.transpose[0][0] += 1
    assert_equal [[10, 7, 9], [-1, 8, 0]], x.to_a
    assert_raises(FrozenError) { x.freeze[0][0] = 1 }
    assert_equal [1], x.dup.assign(1).to_a.flatten.uniq
    assert_raises(THC::Error) { THC.ones(1).broadcast_to(2)[0] = 1 }
  end

  def test_rubys_conditions_refuse_an_array_of_tests
    x = matrix
    assert_fails(THC::InvalidArgumentError, /:#{__LINE__}: .*where/) { x[x > 4 || x < 2] }
    2.times { assert_raises(THC::InvalidArgumentError) { x.isnan ? 0 : 1 } }
    assert_equal [1, 5, 6], x[(x > 4) | (x < 2)].to_a
  end

  def test_rubys_not_inverts_a_mask
    x = matrix
    mask = x > 2
    assert_equal [[1, 2], false], [x[!mask].to_a, !x]
    assert_raises(THC::InvalidArgumentError) { !mask ? 0 : 1 } # rubocop:disable Style/NegatedIfElseCondition
  end

  def test_rubys_equality_never_passes_for_a_mask
    x = matrix
    assert_fails(TypeError, /x\.ne\(2\)/) { (x > 1) & (x != 2) }
    assert_fails(TypeError, /x\.eq/) { THC.where(x == x.flip(0), x, 0) }
    assert_fails(TypeError, /eq/) { THC.fuse { |v| v * (v == 1) }.call(x) }
    assert_equal [true, false], [THC.array(1) == 1, THC.array(1) == 2]
  end

  def test_a_block_is_refused_and_not_ignored
    %i[sum max any? sort select].each do |name|
      assert_fails(ArgumentError, /no block/) { matrix.public_send(name) { _1 * 2 } }
    end
  end

  def test_equality_is_of_whole_arrays
    assert_equal matrix, matrix.to(:int, device: :host)
    [matrix + 1, matrix.reshape(6), matrix.to_a].each { |other| refute_equal matrix, other }
  end

  def test_an_array_shares_a_storage_and_kernels_take_it
    storage = THC::IntStorage[[1, 2], [3, 4]]
    x = THC.array(storage)
    x[1] = 0
    x[0].to_storage { _1.fill(5) }
    assert_equal [[5, 5, 0, 0], [5, 0]], [storage.to_a, x[0.., 0].to_storage(&:to_a)]
    double = THC::Kernel.new { (input(:int) * 2).then { output(:int).write(_1) } }
    assert_equal [10, 0], double.call(x[0.., 0], THC.zeros(2, type: :int)).to_a
    assert_fails(ArgumentError, /contiguous/) { double.call(x[0], x[0.., 0]) }
    assert_raises(FrozenError) { THC.array(storage.freeze).assign(1) }
  end

  def test_files
    matrix.transpose.save(path("x.npy"))
    assert_equal matrix.transpose, THC::NDArray.load(path("x.npy"))
    THC.save(path("m.safetensors"), { a: matrix, b: THC::IntStorage[1] })
    assert_equal({ "a" => matrix, "b" => THC.array([1]) }, THC::NDArray.load_all(path("m.safetensors")))
  end

  def test_inspect_is_an_aligned_and_abridged_grid
    assert_equal "#<THC::NDArray float 2x2 on #{device}\n[[ 0.1, -2.0],\n [30.0,  NaN]]>",
                 THC.array([[0.1, -2], [30, Float::NAN]], type: :float).inspect
    assert_equal "[  0,   1,   2, ..., 997, 998, 999]", THC.arange(1000).to_s
    assert_equal [7, " ...,"], THC.zeros([50, 50]).to_s.lines(chomp: true).then { [_1.size, _1[3]] }
    assert_match(/closed/, matrix.tap(&:close).inspect)
  end

  STORED = "\x04\bU:\x11THC::NDArray[\ti\x06:\nshort[\ai\x06i\a\"\t\x01\x00\xFE\xFF".b

  def test_json_yaml_and_marshal
    assert_equal '{"x":[[1.0,4.0],[2.0,5.0],[3.0,6.0]]}', JSON.generate(x: matrix.transpose)
    assert_equal STORED, Marshal.dump(THC.array([[1, -2]], type: :short))
    [matrix.transpose, THC.array(true), THC.zeros([0, 2], type: :half)].each do |array|
      copies = [Marshal.load(Marshal.dump(array)), YAML.safe_load(YAML.dump(array), permitted_classes: [THC::NDArray])]
      copies.each { |copy| assert_equal [array, array.type], [copy, copy.type] }
    end
    assert_raises(THC::FormatError) { Marshal.load(STORED.sub("i\a\"", "i\b\"")) } # rubocop:disable Security/MarshalLoad
  end

  def test_a_memory_view_shares_a_host_array
    optional "fiddle"
    x = matrix.to_device(:host)
    view = Fiddle::MemoryView.new(x)
    x[1, 2] = 9
    x.close
    assert_equal ["f", [2, 3], [12, 4], 24, 9], [view.format, view.shape, view.strides, view.byte_size, view[1, 2]]
    view.release
    assert_raises(ArgumentError) { Fiddle::MemoryView.new(matrix.to_device(:host).transpose) }
  end

  def test_numo_both_ways
    optional "numo/narray"
    [Numo::SFloat, Numo::Int16, Numo::UInt64].each do |numo_class|
      narray = numo_class.new(2, 3).seq.transpose
      array = THC::NDArray.from_numo(narray)
      assert_equal [narray.to_a, narray, numo_class], [array.to_a, array.to_numo, array.to_numo.class]
    end
    assert_equal Numo::Bit[0, 1], THC.array(Numo::Bit[0, 1]).to_numo
    assert_equal [1.5], THC.array([1.5], type: :half).to_numo.to_a
    assert_equal([[0, 2], []], [THC.zeros([0, 2]), THC.array(1)].map { _1.to_numo.shape })
    assert_raises(TypeError) { THC.array(Numo::DComplex[1]) }
  end

  def test_a_generator_repeats_from_its_seed_and_goes_on_from_a_copy
    random = THC::Random.new(1)
    first = random.normal([1000, 3], type: :float)
    assert_equal [first, [1000, 3]], [THC::Random.new(1).normal([1000, 3], type: :float), first.shape]
    assert_in_delta 1, first.std, 0.1
    copies = [random.dup, Marshal.load(Marshal.dump(random)), THC::Random.new(random.seed, draws: random.draws)]
    assert_equal [random.integers(99, 1, 7).to_a], copies.map { _1.integers(99, 1, 7).to_a }.uniq
    assert_equal [1, 6], random.integers(999, 1, 7).to_a.minmax
    assert_raises(RangeError) { THC::Random.new(-1) }
  end

  def test_a_loop_with_no_close_stays_within_a_few_arrays
    peak, last = script(<<~RUBY).split.map(&:to_i)
      x = THC.zeros(#{4 * MIB}, type: :long)
      12.times { x = x * 2 + 1 }
      print x.device.memory.peak_live, " ", x[-1]
    RUBY
    assert_equal (2**12) - 1, last
    # Three are in use and two await the collector, which may keep two more for stale words on the stack.
    assert_operator peak, :<=, 7 * 32 * MIB
  end

  def test_a_fibers_stream_is_used_and_a_closed_array_is_refused
    x = matrix
    THC::Stream.open { |stream| stream.use { assert_equal 42, (x + x).sum } }
    assert_raises(THC::ClosedError) { THC::Stream.new.then { |stream| stream.use { stream.close || (x + x) } } }
    view = x[0]
    x.close
    assert_equal [1, 2, 3], view.to_a
    assert_raises(THC::ClosedError) { view + x }
  end
end
