# frozen_string_literal: true

require_relative "test_helper"

class FunctionTest < THCTest
  def floats(*values) = THC.array(values, type: :float)

  def test_a_block_is_recorded_once_for_every_size
    recordings = []
    softmax = THC.fuse do |v|
      recordings << v.ndim
      e = (v - v.max(axis: -1, keepdims: true)).exp
      e / e.sum(axis: -1, keepdims: true)
    end
    assert_equal [[0.5] * 2, [0.25] * 4, [[1]]],
                 [floats(1, 1), floats(9, 9, 9, 9), floats([3])].map(&softmax).map(&:to_a)
    assert_equal [1, 2], recordings
    assert_equal 1, softmax.describe(floats([1, 2])).lines.grep(/\Akernel/).size
  end

  def test_numbers_are_arguments_and_results_come_as_the_block_gives_them
    function = THC.fuse { |a, x| [(a * x[1..]) + 1, x.sum] }
    assert_equal([[[5], 3], [[2], 3]],
                 [2, 0.5].map { |a| function.call(a, floats(1, 2)).then { |y, sum| [y.to_a, sum] } })
    assert_raises(ArgumentError) { function.call(1) }
    assert_raises(TypeError) { THC.fuse { |_| "text" }.call(1) }
  end

  def test_true_and_false_reach_the_block_as_they_are
    function = THC.fuse { |x, negate| negate ? -x : x + 1 }
    assert_equal([-1, 2, -1], [true, false, true].map { function.call(floats(1), _1).item })
  end

  def test_iterate_feeds_results_back
    fibonacci = THC.fuse { |a, b| [b, a + b] }
    reports = []
    pair = fibonacci.iterate(50, THC.array([0]), THC.array([1]), progress: ->(*counts) { reports << counts })
    assert_equal [[12_586_269_025], [20_365_011_074]], pair.map(&:to_a)
    assert_equal [50, 50], reports.last
    assert_raises(Timeout::Error) { Timeout.timeout(0.2) { THC.fuse { |x| x + 1 }.iterate(2**60, floats(0)) } }
  end

  def test_a_function_sees_new_values_of_the_variables_that_it_names
    scale = 2
    @offset = floats(1)
    recordings = []
    function = THC.fuse { |v| recordings.push(1) && ((v * scale) + @offset) }
    v = function.call(floats(1))
    @offset[0] = 10
    v = function.call(v)
    assert_equal [[16], 1], [v.to_a, recordings.size]
    scale = 3
    assert_equal [13], function.call(floats(1)).to_a
    @offset = 0
    assert_equal [3], function.call(floats(1)).to_a
  end

  def test_functions_nest_and_may_ask_for_shapes
    mean = THC.fuse { |x| x.sum / x.size }
    centre = THC.fuse { |x| x - mean.call(x) }
    assert_equal [[-1, 1], [-1, 0, 1]], [centre.call(floats(1, 3)).to_a, centre.call(floats(1, 2, 3)).to_a]
  end

  def test_a_generator_advances_in_every_call
    random = THC::Random.new(1)
    noisy = THC.fuse { |x| x + random.uniform(4, type: :float) }
    plain = THC::Random.new(1)
    2.times { assert_equal plain.uniform(4, type: :float), noisy.call(floats(0)) }
  end

  def assert_refused(pattern, &body)
    error = assert_fails(THC::Error, pattern) { THC.fuse(&body).call(floats(1, 2)) }
    assert_includes error.message, "#{__FILE__}:#{body.source_location.last}"
  end

  def test_rubys_own_conditions_are_refused_at_their_line
    assert_refused(/where/) { |x| x.sum > 3 ? x : -x }
    assert_refused(/where/) { |x| THC.where(x > 3 || x < -3, x, 0) }
    assert_refused(/where/) { |x| x.isnan.any? ? x : -x }
    assert_refused(/use/) { |x| x[0] ? x : -x }
    assert_raises(THC::Error) { THC.fuse(&:to_a).call(floats(1)) }
    assert_equal [2], (floats(1) + 1).to_a
  end

  def test_threads_call_one_function_at_once
    function = THC.fuse { |x, n| x * n }
    threads = Array.new(4) { |n| Thread.new { Array.new(10) { function.call(floats(1), n).item }.uniq } }
    assert_equal [[0], [1], [2], [3]], threads.map(&:value)
  end
end
